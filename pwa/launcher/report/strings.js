// What the checks of a copy and the reports say: [English, Japanese].

export const REPORT_STRINGS = {
  checkCopy: ['Check my copy', 'ゲームデータを検査'],
  checkMembers: ['Examining every file in the archive…', 'アーカイブ内のファイルを調べています…'],
  checkDemos: ['Playing the demos…', 'デモを再生しています…'],
  checkReplays: ['Playing your replays ({count})…', 'リプレイ（{count} 件）を再生しています…'],
  checkStop: ['Stop', '中止'],
  checkRunning: [
    'Checking this copy. You need not wait.',
    'ゲームデータを検査しています。待たずに開始できます。',
  ],
  checkSound: [
    'No problems found. The files load, and the demos and replays played ({played}) reach their recorded scores.',
    '問題は見つかりませんでした。ファイルを読み込め、再生したデモとリプレイ（{played} 件）も記録どおりのスコアになります。',
  ],
  checkSoundInPart: [
    'No problems found. The files load, and the demos and replays played ({played}) reach their recorded scores. Others ({leftOut}) cannot be judged.',
    '問題は見つかりませんでした。ファイルを読み込め、再生したデモとリプレイ（{played} 件）も記録どおりのスコアになります。ほかの {leftOut} 件は判定できません。',
  ],
  checkSoundButChanged: [
    'The files load, and the demos and replays played ({played}) reach their recorded scores. But th08.dat differs from version 1.00d. If you did not change it, copy it again.',
    'ファイルを読み込め、再生したデモとリプレイ（{played} 件）も記録どおりのスコアになります。ただし th08.dat が 1.00d と異なります。心当たりがなければコピーし直してください。',
  ],
  checkUnplayed: [
    'The files load, but there is no demo or replay to try them with.',
    'ファイルは読み込めますが、確認に使えるデモやリプレイがありません。',
  ],
  checkBadFiles: [
    'Problems found: {problems}. The archive is sound, but files beside it are damaged or cannot be used. The report names them.',
    '問題が {problems} 件見つかりました。アーカイブは正常ですが、破損している、または使えないファイルがあります。レポートで確認できます。',
  ],
  checkBadArchive: [
    'Problems found: {problems}. th08.dat is damaged or incomplete. Copy it again from your installation.',
    '問題が {problems} 件見つかりました。th08.dat が破損しているか、不完全です。インストール先からコピーし直してください。',
  ],
  checkUnknownArchive: [
    'Problems found: {problems}. Replays do not reach their scores, but this th08.dat differs from version 1.00d, which may be why. Try an unchanged copy.',
    '問題が {problems} 件見つかりました。リプレイのスコアが合いませんが、th08.dat が 1.00d と異なるためかもしれません。変更のないファイルで試してください。',
  ],
  checkMismatch: [
    'Problems found: {problems}. If the original plays these files well, the mistake is ours: please paste the report into a bug report.',
    '問題が {problems} 件見つかりました。原作で正常に動くファイルなら本アプリの不具合です。レポートを不具合報告に貼り付けてください。',
  ],
  checkCrashed: [
    'The check stopped on an error, which is our mistake: please paste the report into a bug report.',
    '本アプリの不具合で検査が止まりました。レポートを不具合報告に貼り付けてください。',
  ],
  checkUnread: [
    'This copy was not checked, as one of its files could not be read.',
    '読み込めないファイルがあったため、検査できませんでした。',
  ],
  checkOpenReport: ['Open the report', 'レポートを開く'],
  reportHeading: ['Report', 'レポート'],
  reportOffered: [
    'The game met a fault. A report says where.',
    'ゲーム中に異常がありました。レポートで確認できます。',
  ],
  reportShow: ['Show report', 'レポートを表示'],
  reportAbout: [
    'Please paste this into a bug report, and say what you were doing.',
    '直前の操作を添えて、このレポートを不具合報告に貼り付けてください。',
  ],
  reportSafe: [
    'It holds file names and numbers, and no game data. Nothing is sent.',
    'ファイル名と数値だけで、ゲームのデータは含みません。送信もしません。',
  ],
  reportCopy: ['Copy', 'コピー'],
  reportCopied: ['Copied.', 'コピーしました。'],
  reportCopyByHand: [
    'The browser refused. The text is selected, so copy it yourself.',
    'ブラウザに拒否されました。選択された文字列を手動でコピーしてください。',
  ],
  reportClose: ['Close', '閉じる'],
};
