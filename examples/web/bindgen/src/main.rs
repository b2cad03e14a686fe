//! Writes a module and its JavaScript bindings: `latin-bindgen MODULE.wasm FOLDER NAME`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("give a module, a folder and a name".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name(name)
        .omit_default_module_path(false)
        .remove_name_section(true);
    Ok(bindgen.web(true)?.generate(folder)?)
}
