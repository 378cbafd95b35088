// The encoder that src/formats/cp932.c calls when the tool runs as Wasm, under Node.js.

addToLibrary({
  // iconv-lite's Shift JIS, set to give the same codes as the iconv of Linux.
  $openCp932: () => {
    const iconv = require('iconv-lite');
    if (!iconv.encodingExists('linuxcp932')) {
      const { shiftjis } = iconv.encodings;
      const lastPrivateRow = [
        ['f940', '\ue69c', 62],
        ['f980', '\ue6db', 124],
      ];
      const otherSpellings = {
        '¢': 0x8191,
        '£': 0x8192,
        '¬': 0x81ca,
        '—': 0x815c,
        '‖': 0x8161,
        '−': 0x817c,
        '〜': 0x8160,
      };
      iconv.encodings.linuxcp932 = {
        ...shiftjis,
        table: () => [...shiftjis.table(), ...lastPrivateRow],
        encodeAdd: { ...shiftjis.encodeAdd, ...otherSpellings },
        // Rows ED and EE repeat characters of later rows.
        encodeSkipVals: [0x80, { from: 0xed40, to: 0xeefc }],
      };
    }
    return iconv;
  },

  encode_in_node__deps: ['$openCp932'],
  encode_in_node: (text, size, out, written) => {
    const characters = Buffer.from(HEAPU8.subarray(text, text + size)).toString();
    const bytes = openCp932().encode(characters, 'linuxcp932');
    HEAPU8.set(bytes, out);
    HEAPU32[written >> 2] = bytes.length;
    return bytes.toString('latin1').split('?').length === characters.split('?').length;
  },
});
