export const BOT_LEVELS = ['EASY', 'NORMAL', 'HARD'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Levels differ in their play-outs and never in time, so a move is the same on any machine. */
export const PLAY_OUTS: Readonly<Record<BotLevel, number>> = { EASY: 25, NORMAL: 500, HARD: 10_000 };
