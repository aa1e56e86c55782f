//! Times naga from WGSL to SPIR-V. `../peer.h` describes what it reads and answers.

use cpu_time::ThreadTime;
use naga::back::pipeline_constants::process_overrides;
use naga::back::{PipelineConstants, spv};
use naga::proc::{BoundsCheckPolicies, BoundsCheckPolicy};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::{fs, hint, io};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// What is kept from one shader to the next, as swizzle's context is.
struct Compiler {
    frontend: naga::front::wgsl::Frontend,
    validator: Validator,
    writer: spv::Writer,
}

impl Compiler {
    /// The guards are those of wgpu on a device without robust access, but for the bound on loops,
    /// which swizzle doesn't add.
    fn new() -> Outcome<Self> {
        let options = spv::Options {
            lang_version: (1, 3),
            bounds_check_policies: BoundsCheckPolicies {
                index: BoundsCheckPolicy::Restrict,
                buffer: BoundsCheckPolicy::Restrict,
                image_load: BoundsCheckPolicy::Restrict,
                binding_array: BoundsCheckPolicy::Unchecked,
            },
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

    fn compile(&mut self, source: &str, overrides: &PipelineConstants) -> Outcome<Vec<u32>> {
        let module = self.frontend.parse(source)?;
        let info = self.validator.validate(&module)?;
        // This does nothing to a module that declares no override.
        let (module, info) = process_overrides(&module, &info, None, overrides)?;
        let mut words = Vec::new();
        self.writer.write(&module, &info, None, &None, &mut words)?;
        Ok(hint::black_box(words))
    }
}

fn main() -> Outcome<()> {
    // The writer panics on what it lacks, such as external textures. That counts as a refusal.
    panic::set_hook(Box::new(|_| {}));
    let mut compiler = Compiler::new()?;
    for line in io::stdin().lines() {
        let line = line?;
        let mut fields = line.split('\t');
        let source = fs::read_to_string(fields.next().unwrap_or_default())?;
        let mut overrides = PipelineConstants::default();
        for (name, value) in fields.filter_map(|field| field.split_once('=')) {
            overrides.insert(name.to_owned(), value.parse()?);
        }
        let start = ThreadTime::now();
        let compile = AssertUnwindSafe(|| compiler.compile(&source, &overrides).is_ok());
        if panic::catch_unwind(compile).unwrap_or(false) {
            println!("seconds {}", start.elapsed().as_secs_f64());
        } else {
            println!("seconds inf");
            compiler = Compiler::new()?; // a failure may leave it midway
        }
    }
    Ok(())
}
