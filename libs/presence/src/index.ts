export { ONLINE_MS } from './presence';
export { presenceFeature, PresenceModule } from './presence.feature';
export { AWAY_MS, Presences } from './presences';
