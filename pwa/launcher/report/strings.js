// What "Check my copy" and the reports say: [English, Japanese].

export const REPORT_STRINGS = {
  checkCopy: ['Check my copy', 'ゲームデータを検査'],
  checkMembers: ['Examining every file in the archive…', 'アーカイブ内のファイルを調べています…'],
  checkDemos: ['Playing the demos…', 'デモを再生しています…'],
  checkReplays: ['Playing your replays ({count})…', 'リプレイ（{count} 件）を再生しています…'],
  checkStop: ['Stop', '中止'],
  checkGood: [
    'No problems found. Every file loads, and every replay reaches its recorded score.',
    '問題は見つかりませんでした。すべてのファイルを読み込め、リプレイも記録どおりのスコアになります。',
  ],
  checkBad: [
    'Problems found: {problems}. If the original plays these files well, the mistake is ours: please paste this into a bug report.',
    '問題が {problems} 件見つかりました。原作で正常に動くファイルなら本アプリの不具合です。このレポートを不具合報告に貼り付けてください。',
  ],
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
