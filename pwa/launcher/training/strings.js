// The words of the buttons that open Training: [English, Japanese].

export const TRAINING_STRINGS = {
  train: ['Training', 'トレーニング'],
  trainAgain: ['Last drill', '前回のドリル'],
  trainFree: ['Training in the free game', 'フリーゲームのトレーニング'],
  trainFreeAgain: ['Last drill in the free game', 'フリーゲームの前回のドリル'],
};
