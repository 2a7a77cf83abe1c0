import { Discrepancy, hex256, RecordVerifier, type Entry, type Game, type VerifiedRecord } from 'rollbook/engine';
import { fetchFile } from '@rollbook/react/api/fetch-file';
import { decodeText } from '@rollbook/text';
import { z } from 'zod';
import { importRules } from '../games/rules';

/** The addresses of a game's modules. It may have no screen, and closed rules have no address. */
export interface Assets {
  /** The hash of the rules to which they belong. */
  readonly build?: string | null;
  readonly screen?: string | null;
  readonly rules?: string | null;
}

const MAX_MEBIBYTES = 64;
/** How long verifying may keep the page from answering. */
const SLICE_MS = 30;

export interface SoundRecord extends VerifiedRecord {
  readonly entries: readonly Entry[];
  readonly assets: Assets;
}

const originSchema = z.object({ game: z.string().regex(/^[a-z\d]{1,32}$/), build: hex256.optional() });
/** What a record says that it was played with. */
export type Origin = z.infer<typeof originSchema>;

interface Reading {
  /** Undefined for a game that the server does not have. */
  readonly assetsOf: (origin: Origin) => Assets | undefined | Promise<Assets | undefined>;
  readonly loadRules?: (address: string, gameId: string) => Promise<Game>;
  /** The commitment that this browser saw before the match. */
  readonly commitment?: string;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Decides every command of a record again, in this browser. An error names the line and the cause. */
export async function readRecord(
  file: Blob,
  { assetsOf, loadRules = importRules, commitment, onProgress }: Reading,
): Promise<SoundRecord> {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Error(`This is larger than the ${MAX_MEBIBYTES} MiB that a browser reads. Use "rollbook verify".`);
  }
  const lines = decodeText(new Uint8Array(await file.arrayBuffer())).split(/\r\n?|\n/);
  const origin = originOf(lines);
  const assets = origin && (await assetsOf(origin));
  if (assets && !assets.rules) {
    throw new Error('This game keeps its rules on the server, so a browser cannot verify it. Use "rollbook verify".');
  }
  const game = origin && assets?.rules && (await loadRules(assets.rules, origin.game));
  const verifier = new RecordVerifier(game ? [{ ...game, build: assets.build ?? undefined }] : [], commitment);
  const entries: Entry[] = [];
  let read = 0;
  let sliceEnds = performance.now() + SLICE_MS;
  try {
    for (const line of lines) {
      read++;
      const entry = verifier.read(line);
      if (entry) entries.push(entry);
      if (performance.now() < sliceEnds) continue;
      onProgress?.(read / lines.length);
      await new Promise((resume) => setTimeout(resume));
      sliceEnds = performance.now() + SLICE_MS;
    }
    return { ...verifier.end(), entries, assets: { ...assets } };
  } catch (error) {
    throw error instanceof Discrepancy
      ? new Error(`Line ${read} is not sound. ${error.message}`, { cause: error })
      : error;
  }
}

/** Undefined if the first line names no game. The verifier then says what is wrong with it. */
function originOf(lines: readonly string[]): Origin | undefined {
  try {
    return originSchema.parse(JSON.parse(lines.find((line) => line.trim()) ?? ''));
  } catch {
    return undefined;
  }
}

export const fetchRecord = (id: string) => fetchFile(`/matches/${encodeURIComponent(id)}/record`);
