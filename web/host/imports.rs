//! What the page's script does for the host. `page/imports.ts` has the other side.

use wasm_bindgen::prelude::wasm_bindgen;

// Those that touch the browser's storage throw the reason for a failure, as a string.
#[wasm_bindgen(raw_module = "../../page/imports.ts")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readStored)]
    pub(crate) fn read_stored(name: &str) -> Result<Option<String>, wasm_bindgen::JsValue>;

    #[wasm_bindgen(catch, js_name = writeStored)]
    pub(crate) fn write_stored(name: &str, text: Option<&str>)
    -> Result<(), wasm_bindgen::JsValue>;

    #[wasm_bindgen(catch, js_name = listStored)]
    pub(crate) fn list_stored() -> Result<Vec<String>, wasm_bindgen::JsValue>;

    pub(crate) fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = reportShare)]
    pub(crate) fn report_share(share: f32);

    #[wasm_bindgen(js_name = notePanic)]
    pub(crate) fn note_panic(report: &str);
}
