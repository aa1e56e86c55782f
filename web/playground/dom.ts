// Text only ever enters the page as text nodes.

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** `choices` are pairs of a value and its label. */
export function fillSelect(
  select: HTMLSelectElement,
  choices: [string, string][],
  chosen: string,
): void {
  const isSame =
    choices.length === select.length &&
    choices.every(([value], at) => select.options[at]?.value === value);
  if (!isSame) select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  select.value = chosen;
}

let toastTimer = 0;

export function toast(message: string): void {
  const element = find("toast", HTMLElement);
  element.textContent = message;
  element.classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.classList.remove("shown"), 3000);
}
