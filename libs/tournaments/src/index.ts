export { tournamentEventSchema } from './rules/events';
export { TournamentModel } from './tournament.model';
export { tournamentKind, Tournaments } from './tournaments';
export { tournamentsFeature, TournamentsModule } from './tournaments.feature';
