//! Times naga from WGSL to the target that its argument names. `../peer.h` describes what it
//! reads and answers.

use cpu_time::ThreadTime;
use naga::back::pipeline_constants::process_overrides;
use naga::back::{PipelineConstants, glsl, hlsl, msl, spv, wgsl};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Module, ShaderStage};
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::{env, fs, hint, io};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The guards are those of wgpu on a device without robust access, but for the bound on loops,
/// which swizzle doesn't add.
const GUARDS: BoundsCheckPolicies = BoundsCheckPolicies {
    index: BoundsCheckPolicy::Restrict,
    buffer: BoundsCheckPolicy::Restrict,
    image_load: BoundsCheckPolicy::Restrict,
    binding_array: BoundsCheckPolicy::Unchecked,
};

/// A module's entry point, where only one is to be written.
type Entry<'a> = Option<(ShaderStage, &'a str)>;

fn write_glsl(module: &Module, info: &ModuleInfo, entry: Entry) -> Outcome<String> {
    let (shader_stage, name) = entry.ok_or("GLSL needs an entry point")?;
    let options = glsl::Options {
        version: glsl::Version::Desktop(450),
        writer_flags: glsl::WriterFlags::TEXTURE_SHADOW_LOD,
        ..Default::default()
    };
    let pipeline = glsl::PipelineOptions {
        shader_stage,
        entry_point: name.to_owned(),
        multiview: None,
    };
    let mut text = String::new();
    glsl::Writer::new(&mut text, module, info, &options, &pipeline, GUARDS)?.write()?;
    Ok(text)
}

fn write_hlsl(module: &Module, info: &ModuleInfo, entry: Entry) -> Outcome<String> {
    let options = hlsl::Options {
        shader_model: hlsl::ShaderModel::V6_2,
        force_loop_bounding: false,
        ..Default::default()
    };
    let pipeline = hlsl::PipelineOptions {
        entry_point: entry.map(|(stage, name)| (stage, name.to_owned())),
        ..Default::default()
    };
    let mut text = String::new();
    hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None)?;
    Ok(text)
}

fn write_msl(module: &Module, info: &ModuleInfo) -> Outcome<String> {
    let options = msl::Options {
        lang_version: (3, 1),
        bounds_check_policies: GUARDS,
        force_loop_bounding: false,
        ..Default::default()
    };
    Ok(msl::write_string(module, info, &options, &Default::default())?.0)
}

/// What is kept from one shader to the next, as swizzle's context is.
struct Compiler {
    frontend: naga::front::wgsl::Frontend,
    validator: Validator,
    writer: spv::Writer,
}

impl Compiler {
    fn new() -> Outcome<Self> {
        let options = spv::Options {
            lang_version: (1, 3),
            bounds_check_policies: GUARDS,
            zero_initialize_workgroup_memory: spv::ZeroInitializeWorkgroupMemoryMode::Polyfill,
            force_loop_bounding: false,
            ..Default::default()
        };
        Ok(Self {
            frontend: naga::front::wgsl::Frontend::new(),
            validator: Validator::new(ValidationFlags::all(), Capabilities::all()),
            writer: spv::Writer::new(&options)?,
        })
    }

    fn compile(
        &mut self,
        source: &str,
        target: &str,
        entry_name: Option<&str>,
        overrides: &PipelineConstants,
    ) -> Outcome<()> {
        let module = self.frontend.parse(source)?;
        let info = self.validator.validate(&module)?;
        let mut entries = module.entry_points.iter();
        let entry = entries
            .find(|entry| Some(entry.name.as_str()) == entry_name)
            .map(|entry| (entry.stage, entry.name.as_str()));
        // This does nothing to a module that declares no override, if all of it is written.
        let (module, info) = process_overrides(&module, &info, entry, overrides)?;
        let mut words = Vec::new();
        let text = match target {
            "glsl" => write_glsl(&module, &info, entry)?,
            "wgsl" => wgsl::write_string(&module, &info, wgsl::WriterFlags::empty())?,
            "hlsl" => write_hlsl(&module, &info, entry)?,
            "msl" => write_msl(&module, &info)?,
            _ => {
                self.writer.write(&module, &info, None, &None, &mut words)?;
                String::new()
            }
        };
        hint::black_box((words, text));
        Ok(())
    }
}

fn main() -> Outcome<()> {
    // The writer panics on what it lacks, such as external textures. That counts as a refusal.
    panic::set_hook(Box::new(|_| {}));
    let target = env::args().nth(1).ok_or("usage: naga-peer TARGET")?;
    let mut compiler = Compiler::new()?;
    for line in io::stdin().lines() {
        let line = line?;
        let mut fields = line.split('\t');
        let source = fs::read_to_string(fields.next().unwrap_or_default())?;
        let entry = fields.clone().find(|field| !field.contains('='));
        let mut overrides = PipelineConstants::default();
        for (name, value) in fields.filter_map(|field| field.split_once('=')) {
            overrides.insert(name.to_owned(), value.parse()?);
        }
        let start = ThreadTime::now();
        let compile = AssertUnwindSafe(|| {
            compiler
                .compile(&source, &target, entry, &overrides)
                .is_ok()
        });
        if panic::catch_unwind(compile).unwrap_or(false) {
            println!("seconds {}", start.elapsed().as_secs_f64());
        } else {
            println!("seconds inf");
            compiler = Compiler::new()?; // a failure may leave it midway
        }
    }
    Ok(())
}
