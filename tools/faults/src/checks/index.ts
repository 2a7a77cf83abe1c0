import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS } from '../patience';
import type { Site } from '../site';
import type { Witness } from '../witness';
import type { Check } from './check';
import { banksAddUp, eachTimeoutOnce } from './clocks';
import { eachActionOnce, eachEventHeardOnce, eachExpectedEventOnce, followedAsQueried } from './commands';
import { noCommandLost } from './commands';
import { eachMailArrived, eachNotificationOnce, eachWebhookArrived } from './messages';
import { readStored } from './stored';
import { tournamentsAddUp } from './tournaments';

export const CHECKS: Readonly<Record<string, Check>> = {
  'no acknowledged command was lost': noCommandLost,
  'each action was applied once': eachActionOnce,
  'each agreed offer, flag, upgrade, invitation and registration is stored once': eachExpectedEventOnce,
  'each subscriber heard each event once, in order': eachEventHeardOnce,
  'each subscriber put together the match that a query gives': followedAsQueried,
  'each due timeout fired once': eachTimeoutOnce,
  'no bank paid for a pause or an outage, or gained by one': banksAddUp,
  'no tournament seated anybody twice, and its points equal a recount': tournamentsAddUp,
  'each notification was made once': eachNotificationOnce,
  'each webhook arrived, under one id': eachWebhookArrived,
  'each mail arrived': eachMailArrived,
};

/** What these look for may be on its way when the store is read. */
const OF_DELIVERIES = [eachEventHeardOnce, eachWebhookArrived, eachMailArrived];

/** By claim, the breaches of it. */
export async function breachesOf(site: Site, witness: Witness, patienceMs = PATIENCE_MS) {
  const [stored, unsound] = await Promise.all([site.reading((query) => readStored(query, witness)), audit(site)]);
  const evidence = { stored, witness, received: site.receivers, outages: site.outages };
  const giveUpAt = Date.now() + patienceMs;
  for (const check of OF_DELIVERIES) while (check(evidence).length > 0 && Date.now() < giveUpAt) await setTimeout(500);
  const breaches: Record<string, string[]> = {
    ...Object.fromEntries(Object.entries(CHECKS).map(([claim, check]) => [claim, check(evidence)])),
    'rollbook check passes': unsound,
    'no node crashed or logged an error': site.errors.distinct(),
    'no client got an error that no fault excuses': witness.surprises.distinct(),
  };
  return { breaches, stored };
}

async function audit(site: Site): Promise<string[]> {
  const checking = site.rollbook(['check']);
  const [stdout, stderr] = await Promise.all([text(checking.stdout), text(checking.stderr), once(checking, 'exit')]);
  return checking.exitCode === 0 ? [] : [stdout + stderr];
}
