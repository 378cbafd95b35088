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
  savesDeleted: ['{name} was deleted. It is in the bin.', '{name} を削除し、ごみ箱に入れました。'],
  savesLastDeleted: ['Last deleted: {name}.', '最後に削除したファイル: {name}。'],
  savesUndeleted: ['{name} is back.', '{name} を元に戻しました。'],
  savesExported: ['Files exported: {count}.', '{count} 件のファイルを書き出しました。'],
  savesImported: ['Imported {names}.', '{names} を取り込みました。'],
  savesRestored: ['Files restored: {count}.', '{count} 件のファイルを復元しました。'],
  savesBin: ['Bin, newest first', 'ごみ箱（新しい順）'],
  savesBringBack: ['Bring back', '戻す'],
  savesAskBack: [
    'Go back to the records as they were before that merge? The present ones go to the bin.',
    '統合する前のスコアデータに戻しますか？現在のスコアデータはごみ箱に入ります。',
  ],
  savesGoBack: ['Go back to it', '戻す'],
  savesStay: ['Keep the present ones', '現在のままにする'],
  savesEmptyBin: ['Empty the bin', 'ごみ箱を空にする'],
  savesAskEmpty: [
    'Delete everything in this game’s bin for good?',
    'このゲームのごみ箱の中身を完全に削除しますか？',
  ],
  savesKeepBin: ['Keep it', '残す'],
  savesEmptied: ['The bin is empty.', 'ごみ箱を空にしました。'],
  savesMerged: ['The records were merged with yours.', 'スコアデータを統合しました。'],
  savesOptions: ['The options are now in use.', 'オプションを反映しました。'],
  savesAdded: ['New files: {count}.', '新しいファイルは {count} 件です。'],
  savesLeftInBin: [
    'Files that you deleted stay in the bin: {count}.',
    '削除済みの {count} 件はごみ箱に残してあります。',
  ],
  savesSettingsKept: ['Your earlier settings are in the bin.', '以前の設定はごみ箱にあります。'],
  savesOneFailed: [
    'A file was left out, and nothing was lost. {reason}',
    '1 件のファイルを取り込めませんでした。失われたデータはありません。{reason}',
  ],
  savesManyFailed: [
    '{count} files were left out, and nothing was lost. The first is {reason}',
    '{count} 件のファイルを取り込めませんでした。失われたデータはありません。最初の原因: {reason}',
  ],
  savesTooLarge: ['It is over the limit of {limit} MiB.', '上限の {limit} MiB を超えています。'],
  savesMerging: [
    'Bringing in what is new in your game folder…',
    'ゲームフォルダの新しいセーブデータを取り込んでいます…',
  ],
  savesFromFolder: [
    'From your game folder, which is never changed: {text}',
    'ゲームフォルダから（フォルダの中身は変更しません）: {text}',
  ],
  savesNotSaved: [
    '{name} was not saved. {reason} Earlier saves are safe, and saving is tried again while this page is open.',
    '{name} を保存できませんでした。{reason} 以前のデータは無事です。このページを開いている間、保存を再試行します。',
  ],
  savesDownloadUnsaved: ['Download it', 'ダウンロード'],
  savesEvictable: [
    'This browser may clear your saves when it runs short of space. Keep a copy, or install the app.',
    '空き容量が減ると、ブラウザがセーブデータを消すことがあります。書き出しておくか、アプリをインストールしてください。',
  ],
  savesKeepCopy: ['Keep a copy', '書き出す'],
  savesHiddenOptions: [
    'The browser shows no th08.cfg in this folder. If there is one, pick it to keep your options.',
    'このフォルダの th08.cfg がブラウザから見えません。ある場合は、選ぶとオプションを引き継げます。',
  ],
  savesPickOptions: ['Pick th08.cfg', 'th08.cfg を選ぶ'],
  savesLeftOut: [
    'Left out, as they are not saves: {names}.',
    'セーブデータではないため除外しました: {names}。',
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
  severalSettings: [
    'Two of these are settings files, which would replace each other. Choose one of them.',
    '設定ファイルは同時に一つしか取り込めません。どれか一つを選んでください。',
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
