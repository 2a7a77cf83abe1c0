import { ConfigFile } from './config-file';

/** One file for each server, so that no server is ever sent another's token. */
export class TokenFile extends ConfigFile {
  constructor(endpoint: string) {
    super(`${endpoint.replace(/\/graphql$/, '')}.token`);
  }
}
