import { expect, test } from 'vitest';
import { timeInName } from './time-in-name';

const spellings = (name) => [name, name.normalize('NFKD').replace(/[^A-Za-z0-9.]/g, '')];

test.each([
  ...[
    'IMG-20190714-WA0003.jpg',
    'VID-20190714-WA0001.mp4',
    'PTT-20190714-WA0012.opus',
    'AUD-20190714-WA0000 (1).m4a',
    'WP_20190714_001.jpg',
    'Screenshot 2019-07-14.png',
  ].map((name) => [name, '2019-07-14T12:00:00']),
  ...[
    'WhatsApp Image 2019-07-14 at 21.15.03.jpeg',
    'WhatsApp Video 2019-07-14 at 9.15.03 PM (1).mp4',
    'WhatsApp Bild 2019-07-14 um 21.15.03_0a1b2c3d.jpg',
    '00000012-PHOTO-2019-07-14-21-15-03.jpg',
    'signal-2019-07-14-211503.jpg',
    'signal-2019-07-14-21-15-03-123.jpg',
    'signal-2019-07-14-211503_002.jpeg',
    'photo_2019-07-14_21-15-03.jpg',
    'photo_2019-07-14_21-15-03 (2).jpg',
    'photo_20@14-07-2019_21-15-03.jpg',
    'PXL_20190714_211503123.MP.jpg',
    'IMG_20190714_211503.jpg',
    'IMG_20190714_211503_1.jpg',
    'IMG_20190714_211503123_HDR.jpg',
    'IMG20190714211503.jpg',
    'VID_20190714_211503.mp4',
    '20190714_211503.jpg',
    '20190714_211503(0).jpg',
    '20190714_211503000_iOS.heic',
    '2019-07-14 21.15.03.jpg',
    '2019-07-14 21.15.03-1.jpg',
    'Screenshot_20190714-211503.png',
    'Screenshot_20190714-211503_Amazon.jpg',
    'Screenshot_2019-07-14-21-15-03-123_com.whatsapp.jpg',
    'Screenshot 2019-07-14 at 21.15.03.png',
    'Screenshot 2019-07-14 at 9.15.03\u202fPM.png',
    'Screen Shot 2019-07-14 at 9.15.03 PM.png',
    'Screenshot 2019-07-14 211503.png',
    'Screenshot from 2019-07-14 21-15-03.png',
    'Capture d’écran 2019-07-14 à 21.15.03.png',
    'スクリーンショット 2019-07-14 21.15.03.png',
    'WIN_20190714_21_15_03_Pro.jpg',
  ].map((name) => [name, '2019-07-14T21:15:03']),
  ['Screen Shot 2020-01-05 at 12.05.00 AM.png', '2020-01-05T00:05:00'],
  ['IMG-20200101-WA0000.jpg', '2020-01-01T12:00:00'],
])('%s is from %s, as sent and as stored', (name, time) => {
  expect(spellings(name).map(timeInName)).toEqual([time, time]);
});

test.each([
  'IMG_2019.JPG',
  'IMG_20110304.JPG',
  'DSC20110304.JPG',
  'P1010203.JPG',
  '20110304.jpg',
  '20110304_10150312345678901_1234567890123456789_n.jpg',
  '20110304_101503_12_n.jpg',
  'FB_IMG_1563099300000.jpg',
  'received_201103041015031.jpeg',
  '20110304-1015-4012-8abc-0123456789ab.jpg',
  'Screenshot (2019).png',
  'Scan 2020-01-05 10.15.00.jpg',
  'IMG_20200105_0001.jpg',
  'img20200105_10150012.jpg',
  'IMG-20190231-WA0003.jpg',
  'IMG_20190714_251500.jpg',
  'IMG_20990714_101500.jpg',
  'IMG_20000101_000312.jpg',
])('%s has no date', (name) => {
  expect(spellings(name).map(timeInName)).toEqual([null, null]);
});
