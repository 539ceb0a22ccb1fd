//! Both ends of a job that runs in a worker.

use mazetui::screen::{self, Portable};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::imports;

/// The page's end.
#[wasm_bindgen]
pub struct Errand(pub(crate) Portable);

#[wasm_bindgen]
impl Errand {
    /// What the worker is to be told.
    pub fn request(&self) -> String {
        self.0.request().to_owned()
    }

    /// Takes the share that is done, and says whether the outcome is still wanted.
    pub fn report(&self, share: f32) -> bool {
        self.0.report(share)
    }
}

/// The worker's end.
#[wasm_bindgen(js_name = runErrand)]
pub fn run_errand(request: &str) -> Result<Vec<u8>, String> {
    screen::run_errand(request, imports::report_share)
}
