// The words of the Display and Language patch panels: [English, Japanese].

export const DISPLAY_STRINGS = {
  displayHeading: ['Display', '画面'],
  integerScaling: ['Sharp pixels, at whole multiples of the size', '整数倍でくっきり拡大する'],
  fineResolution: ['Draw at the display’s resolution', 'ディスプレイの解像度で描画する'],
  interpolation: ['Smoother motion above 60 Hz', '60 Hz を超える画面で動きを補間する'],
  reducedFlashes: ['Reduce flashes and shake', '点滅と画面の揺れを抑える'],
  showFrameRate: ['Show the frame rate', 'フレームレートを表示する'],
  largeField: [
    'Enlarge the playing field on an upright screen',
    '縦画面ではプレイ領域を大きく表示する',
  ],
  keepAwake: ['Keep the screen awake', 'プレイ中は画面を消さない'],
  startFullscreen: ['Start in fullscreen', '全画面で開始する'],

  patchLabel: ['Show your game in', '表示する言語'],
  patchOff: ['Its own language', 'ゲーム本来の言語'],
  patchNone: [
    'To play in another language, put thcrap’s repos folder in your game folder.',
    '別の言語で遊ぶには、thcrap の repos フォルダをゲームフォルダに置いてください。',
  ],
  patchAbout: [
    'It changes only what you see. Replays and card history stay as they are.',
    '表示だけが変わります。リプレイやスペルカードの履歴には影響しません。',
  ],
};
