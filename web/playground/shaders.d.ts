// The bundler loads shaders as text.
declare module "*.frag" {
  const text: string;
  export default text;
}
declare module "*.vert" {
  const text: string;
  export default text;
}
declare module "*.comp" {
  const text: string;
  export default text;
}
declare module "*.rgen" {
  const text: string;
  export default text;
}
declare module "*.glsl" {
  const text: string;
  export default text;
}
declare module "*.wgsl" {
  const text: string;
  export default text;
}
declare module "*.kage" {
  const text: string;
  export default text;
}
