// What the saves manager says: [English, Japanese].

export const SAVES_STRINGS = {
  savesOf: ['Saves of', '対象のゲーム'],
  savesFreeGame: ['The free game', 'フリーゲーム'],
  savesRecords: ['Records', 'スコアデータ'],
  savesReplays: ['Replays', 'リプレイ'],
  savesSnapshots: ['Snapshots', 'スクリーンショット'],
  savesNone: [
    'No records, replays or snapshots yet.',
    'スコアデータ、リプレイ、スクリーンショットはまだありません。',
  ],
  savesWatch: ['Watch', '再生'],
  savesDownload: ['Download', '保存'],
  savesDelete: ['Delete', '削除'],
  savesUndo: ['Undo', '元に戻す'],
  savesImport: ['Import score.dat or replays', 'score.dat・リプレイを取り込む'],
  savesExport: ['Export everything', 'すべて書き出す'],
  savesRestore: ['Restore from a zip', 'ZIP から復元'],
  savesAbout: [
    'Saves live in this browser, and go if you clear the site’s data. Export them now and then.',
    'セーブデータはこのブラウザ内にあり、サイトデータを消すと失われます。ときどき書き出してください。',
  ],
  savesWorking: ['Working…', '処理しています…'],
  savesDeleted: ['{name} was deleted.', '{name} を削除しました。'],
  savesUndeleted: ['{name} is back.', '{name} を元に戻しました。'],
  savesExported: ['Files exported: {count}.', '{count} 件のファイルを書き出しました。'],
  savesImported: ['Imported {names}.', '{names} を取り込みました。'],
  savesRestored: ['Files restored: {count}.', '{count} 件のファイルを復元しました。'],
  savesKept: [
    'What was there before is kept as {names}.',
    '以前のファイルは {names} として残してあります。',
  ],
  savesLeftOut: [
    'Left out, as they are not saves: {names}.',
    'セーブデータではないため除外しました: {names}。',
  ],
  savesNeedFolder: [
    'Choose your game folder first, to watch this replay.',
    'このリプレイを再生するには、先にゲームフォルダを選んでください。',
  ],
  savesNotChanged: ['Nothing was changed.', 'セーブデータは変更していません。'],
  savesNoRoom: [
    'Storage is full. Free some disk space.',
    '保存領域がいっぱいです。空き容量を増やしてください。',
  ],
  savesUnreadable: ['{name} could not be read.', '{name} を読み取れませんでした。'],
  notASave: [
    '{name} is not a score.dat, th08.cfg, settings file or replay of this game, or it is damaged.',
    '{name} はこのゲームの score.dat、th08.cfg、設定ファイル、リプレイではないか、壊れています。',
  ],
  severalScores: [
    '{names} would replace each other. Choose one of them.',
    '{names} は同時に取り込めません。どれか一つを選んでください。',
  ],
  zipDamaged: [
    '{name} is not a zip, or is cut off, damaged or locked by a password.',
    '{name} は ZIP ではないか、途中で切れている、壊れている、またはパスワード付きです。',
  ],
  zipNotOurs: [
    '{name} was not made by “Export everything”: it needs exactly one {manifest}. To bring in the original’s saves, unzip them and import them.',
    '{name} は「すべて書き出す」で作った ZIP ではありません（{manifest} が一つ必要です）。原作のセーブデータは展開してから取り込んでください。',
  ],
  zipTooNew: [
    '{name} is from a newer version of this app. Update the app, then restore it.',
    '{name} は新しいバージョンで作られています。アプリを更新してから復元してください。',
  ],
  zipFileChanged: [
    '{path} in {name} is damaged, or was changed after the export.',
    '{name} 内の {path} は壊れているか、書き出した後に変更されています。',
  ],
  zipTooLarge: [
    '{name} is over the limits: it has a file above {file} MiB, or unpacks to over {unpacked} MiB and {ratio} times its own size.',
    '{name} は上限を超えています（1 ファイル {file} MiB、展開後は {unpacked} MiB か元の {ratio} 倍まで）。',
  ],
  exportIncomplete: [
    'The zip holds all but {count} of your files, which could not be read. The first is {name}.',
    '読み取れなかった {count} 件（{name} など）を除いて書き出しました。',
  ],
};
