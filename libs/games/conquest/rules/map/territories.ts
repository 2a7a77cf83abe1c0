import { z } from 'zod';

export const TERRITORIES = [
  'ALDMOOR',
  'BRINDLE',
  'CORVANE',
  'DUNMARK',
  'ELMWOOD',
  'FROSTGAP',
  'GANNET',
  'HARROW',
  'IRONFELL',
  'JUNIPER',
  'KESTREL',
  'LANTERN',
  'MISTRAL',
  'NETTLE',
  'OAKMERE',
  'PINEWICK',
  'QUARRY',
  'RAVEN',
  'SALTFEN',
  'THORNBY',
  'UMBER',
  'VESPER',
  'WYVERN',
  'XANTHE',
  'YARROW',
  'ZEPHYR',
  'AMBERLEY',
  'BOGWATER',
  'CINDER',
  'DRIFT',
  'ESTUARY',
  'FULCRUM',
] as const;

export const territorySchema = z.enum(TERRITORIES).meta({ title: 'Territory', description: 'A territory of the map.' });
export type Territory = z.infer<typeof territorySchema>;

export const REGIONS = ['WESTMARCH', 'HIGHLANDS', 'FROSTLANDS', 'DAWNCOAST', 'SUNLANDS', 'FENS'] as const;

export const regionSchema = z
  .enum(REGIONS)
  .meta({ title: 'Region', description: 'A group of territories. Regions matter only to missions.' });
export type Region = z.infer<typeof regionSchema>;

export const REGION_TERRITORIES: Readonly<Record<Region, readonly Territory[]>> = {
  WESTMARCH: ['ALDMOOR', 'BRINDLE', 'HARROW', 'IRONFELL', 'NETTLE', 'OAKMERE'],
  HIGHLANDS: ['CORVANE', 'DUNMARK', 'JUNIPER', 'PINEWICK', 'FULCRUM'],
  FROSTLANDS: ['ELMWOOD', 'FROSTGAP', 'GANNET', 'KESTREL', 'LANTERN', 'MISTRAL'],
  DAWNCOAST: ['QUARRY', 'RAVEN', 'XANTHE', 'YARROW', 'ESTUARY'],
  SUNLANDS: ['UMBER', 'VESPER', 'WYVERN', 'CINDER', 'DRIFT'],
  FENS: ['SALTFEN', 'THORNBY', 'ZEPHYR', 'AMBERLEY', 'BOGWATER'],
};

const INDEXES = new Map(TERRITORIES.map((territory, index) => [territory, index]));

/** A territory's place in `TERRITORIES`, and so on a board. */
export function indexOf(territory: Territory): number {
  return INDEXES.get(territory) ?? -1;
}

export function placeName(place: Territory | Region): string {
  return place.charAt(0) + place.slice(1).toLowerCase();
}
