//! Bytes to text, whatever program saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const SAMPLE_BYTES: usize = 4096;
const DETECTOR_BYTES: usize = 1 << 16;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => return utf_32(rest, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, rest @ ..] => return utf_32(rest, u32::from_be_bytes).into(),
        _ => {}
    }
    let (marked, bytes) =
        Encoding::for_bom(bytes).map_or((None, bytes), |(it, mark)| (Some(it), &bytes[mark..]));
    if let Some(wide) = marked.filter(|marked| *marked != UTF_8).or_else(|| unmarked_utf_16(bytes)) {
        return wide.decode_without_bom_handling(bytes).0;
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) if marked.is_some() || is_mostly_utf_8(bytes) => patched_utf_8(bytes).into(),
        Err(_) => code_page(bytes).decode_without_bom_handling(bytes).0,
    }
}

fn utf_32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter();
    units.map(|bytes| char::from_u32(unit(*bytes)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// In UTF-16 every digit and separator has a zero byte, always on the same side.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let leans = |side: usize| zeros(side) * 5 > pairs.len() && zeros(side) > zeros(1 - side) * 4;
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(side, _)| leans(*side)).map(|(_, encoding)| encoding)
}

fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    sound > broken * 2
}

/// UTF-8 into which a line was pasted from an older program.
fn patched_utf_8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let telling = bytes.split_inclusive(|byte| b",;\t\n".contains(byte)).filter(|cell| !cell.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(DETECTOR_BYTES).collect();
    if is_mac_roman(&sample) {
        return MACINTOSH;
    }
    detector.feed(&sample, sample.len() < DETECTOR_BYTES);
    detector.guess(None, Utf8Detection::Deny)
}

/// Excel for Mac puts its accented letters where Windows has rare signs, and the detector does not know it.
fn is_mac_roman(bytes: &[u8]) -> bool {
    const MAC_LETTERS: &[u8] = b"\x81\x87\x88\x89\x8b\x8d\x8e\x8f\x90\x91\x95\x98\x99\x9b\x9f";
    let in_words = |is_wanted: fn(&u8) -> bool| {
        bytes.windows(2).filter(|pair| pair[0].is_ascii_alphabetic() && is_wanted(&pair[1])).count()
    };
    let (mac, high) =
        (in_words(|byte| MAC_LETTERS.contains(byte)), bytes.iter().filter(|byte| **byte > 0x7f));
    mac > in_words(|byte| *byte >= 0xe0) && mac * 4 > high.count()
}
