import {
  DistortMethod,
  DistortSettings,
  ImageMagick,
  Magick,
  MagickColor,
  MagickFormat,
  NoiseType,
  VirtualPixelMethod,
} from '@imagemagick/magick-wasm';
import { PDFDocument } from 'pdf-lib';
import { openDarkroom } from '@adapters/scanner/darkroom';
import { openPdf } from '@adapters/scanner/draw-pdf';
import { toPgm, type Grey } from '@adapters/scanner/grey';
import { SCANNER_FILES } from '../../server/cli/scanner-files';
import { aPdf, row } from './lab-files';

export interface Look {
  /** In pixels, of the whole page. */
  width?: number;
  degrees?: number;
  /** How much narrower the top of the page is than its foot, as a share. */
  taper?: number;
  /** The share of the light that is lost from one corner to the opposite one. */
  shadow?: number;
  blur?: number;
  noise?: number;
  format?: MagickFormat;
}

const SCANNED: Look = { width: 1700, degrees: 0.8, noise: 0.3 };
export const PHOTOGRAPHED: Look = {
  width: 2200,
  degrees: -3,
  taper: 0.06,
  shadow: 0.5,
  blur: 0.9,
  noise: 0.6,
};

function shaded({ width, height, pixels }: Grey, shadow: number): Grey {
  const light = (index: number) =>
    1 - (shadow * ((index % width) / width + index / pixels.length)) / 2;
  return {
    width,
    height,
    pixels: pixels.map((pixel, index) => (25 + pixel * 0.85) * light(index)),
  };
}

/** A page of a PDF as a scanner or a phone would give it. */
export async function aPicture(pdf: Uint8Array, look: Look, page = 1) {
  const { width = 1700, degrees = 0, taper = 0, shadow = 0, blur = 0, noise = 0 } = look;
  await openDarkroom(SCANNER_FILES);
  Magick.setRandomSeed(page);
  const drawn = (await openPdf(pdf, SCANNER_FILES))(page);
  return ImageMagick.read(toPgm(shadow ? shaded(drawn, shadow) : drawn), (image) => {
    image.resize(width, 0);
    image.backgroundColor = new MagickColor(taper ? '#555' : '#fff');
    if (taper) {
      const [right, foot, inset] = [image.width, image.height, (image.width * taper) / 2];
      image.virtualPixelMethod = VirtualPixelMethod.Background;
      const corners = [
        [0, 0, inset, inset],
        [right, 0, right - inset, 0],
        [0, foot, 0, foot],
        [right, foot, right, foot],
      ];
      image.distort(new DistortSettings(DistortMethod.Perspective), corners.flat());
    }
    image.rotate(degrees);
    if (blur) image.blur(0, blur);
    if (noise) image.addNoise(NoiseType.Gaussian, noise);
    image.quality = 70;
    return image.write(look.format ?? MagickFormat.Jpeg, (bytes) => bytes.slice());
  });
}

/** The same pages with nothing in them but pictures. */
export async function aScannedPdf(pdf: Uint8Array, look: Look = SCANNED) {
  const scanned = await PDFDocument.create();
  for (const [index, page] of (await PDFDocument.load(pdf)).getPages().entries()) {
    const { width, height } = page.getSize();
    const picture = await scanned.embedJpg(await aPicture(pdf, look, index + 1));
    scanned.addPage([width, height]).drawImage(picture, { width, height });
  }
  return scanned.save();
}

/** A one-page report with In Range and Out Of Range columns. */
export function aShortReport(
  [patient, detail, day] = ['Patient: QUILL, ADA', 'DOB: 05/17/1984', '03/14/2023'],
) {
  const edges = [40, 230, 310, 410, 550];
  return aPdf(
    [
      [
        row([40, 300], patient, 'Specimen: 112-305-0042-0'),
        row([40, 300], detail, `Collected: ${day}`),
        row(edges, 'Test Name', 'In Range', 'Out Of Range', 'Reference Range', 'Lab'),
        row(edges, 'HEMOGLOBIN A1c', '', '5.9 H', '4.8-5.6 %', 'EN'),
        row(edges, 'FERRITIN', '64', '', '16-154 ng/mL', 'EN'),
        row(edges, 'POTASSIUM', '4.1', '', '3.5-5.3 mmol/L', 'EN'),
        // Outside its range with no flag, as a value that has lost its point would be.
        row(edges, 'MAGNESIUM', '21', '', '1.5-2.5 mg/dL', 'EN'),
        'Fictional report. No laboratory issued it.',
      ],
    ],
    { ruled: true },
  );
}
