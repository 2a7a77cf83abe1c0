import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** For a file that a person saved, from its first bytes: UTF-8, or what its byte order mark says. */
export const decoderFor = (start: Uint8Array) => new TextDecoder(getBOMEncoding(start) ?? 'utf-8');

export const decodeText = (file: Uint8Array) => decoderFor(file).decode(file);
