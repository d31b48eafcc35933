include!("items.rs");

pub fn included() -> (u32, &'static str, &'static [u8]) {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/table/value.txt"));
    (2 * include!("value.txt"), text, include_bytes!("value.txt"))
}
