// The words of the library's buttons and drops: [English, Japanese].

export const LIBRARY_STRINGS = {
  library: ['Library', 'ライブラリ'],
  libraryFree: ['Library of the free game', 'フリーゲームのライブラリ'],
  resume: ['Continue', '続きから'],
  resumeFree: ['Continue the free game', 'フリーゲームを続きから'],
  libraryAdding: ['Adding {count} replays…', '{count} 件のリプレイを追加しています…'],
  libraryAdded: [
    'Replays added to the Library: {added} of {count}. {failures}',
    '{count} 件中 {added} 件のリプレイをライブラリに追加しました。{failures}',
  ],
  libraryNoReplays: ['“{name}” holds no replays.', '「{name}」にリプレイはありません。'],
};
