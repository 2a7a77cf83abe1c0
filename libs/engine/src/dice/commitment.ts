import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { z } from 'zod';
import type { Seed } from './seeded-dice';

/** 32 bytes in hex: a secret, a commitment or hashed entropy. */
export const hex256 = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 hex digits');

export function commitmentOf(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function seedOf(secret: string, hashedEntropy: readonly string[]): Seed {
  // With no entropy the secret itself is the seed: its hash is the commitment, which everyone knows.
  if (hashedEntropy.length === 0) return hexToBytes(secret);
  return sha256(concatBytes(...[secret, ...hashedEntropy].map((hex) => hexToBytes(hex))));
}

/** Enough of a hash for a person to tell it from others. */
export function shortHash(hash: string): string {
  return hash.slice(0, 12);
}
