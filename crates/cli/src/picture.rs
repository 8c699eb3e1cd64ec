//! A gift's photo: upright, square, small, and encoded afresh so that no location or other metadata is left.

use std::io::Cursor;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::error::{LimitError, LimitErrorKind};
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Rgb, RgbImage};

use crate::failure::{Failure, Result};
use crate::input;

const LARGEST_FILE: usize = 50 << 20;
const MOST_PIXELS: u64 = 120_000_000;
/// Keeps a gift under 1 MB, with the page and base 64's extra third.
const LARGEST_JPEG: usize = 360_000;
/// Sides and JPEG qualities, tried in turn. Even pure noise fits at the last.
const ATTEMPTS: [(u32, u8); 4] = [(1200, 85), (1200, 70), (900, 65), (600, 60)];
/// What shows through a transparent picture.
const PAPER: [u8; 3] = [0xf6, 0xef, 0xe2];

/// The photo in a file, as a `data:` URL.
pub(crate) fn read(path: &Path) -> Result<String> {
    let jpeg = square(&input::read_bytes(path, LARGEST_FILE)?).and_then(|photo| encode(&photo));
    let jpeg = jpeg.map_err(|error| {
        let cause = match error {
            ImageError::Unsupported(_) => "this is not a JPEG, PNG, WebP, GIF or BMP picture".to_owned(),
            ImageError::Limits(_) => format!("the picture is over {} megapixels", MOST_PIXELS / 1_000_000),
            _ => format!("the picture is damaged ({error})"),
        };
        Failure::at(input::name(path), cause)
    })?;
    Ok(format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(jpeg)))
}

fn square(file: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError)));
    }
    let (side, orientation) = (width.min(height), decoder.orientation()?);
    let mut photo =
        DynamicImage::from_decoder(decoder)?.crop_imm((width - side) / 2, (height - side) / 2, side, side);
    photo.apply_orientation(orientation);
    Ok(if photo.color().has_alpha() { on_paper(photo).into() } else { photo.into_rgb8().into() })
}

fn on_paper(photo: DynamicImage) -> RgbImage {
    let photo = photo.into_rgba8();
    RgbImage::from_fn(photo.width(), photo.height(), |x, y| {
        let pixel = photo[(x, y)].0.map(u32::from);
        Rgb([0, 1, 2]
            .map(|at| ((pixel[at] * pixel[3] + u32::from(PAPER[at]) * (255 - pixel[3])) / 255) as u8))
    })
}

fn encode(photo: &DynamicImage) -> ImageResult<Vec<u8>> {
    let mut jpeg = Vec::new();
    for (side, quality) in ATTEMPTS {
        let side = side.min(photo.width());
        jpeg.clear();
        let scaled = photo.resize_exact(side, side, FilterType::CatmullRom);
        scaled.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, quality))?;
        if jpeg.len() <= LARGEST_JPEG {
            break;
        }
    }
    Ok(jpeg)
}
