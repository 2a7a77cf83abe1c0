import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { get } from 'node:https';
import { join } from 'node:path';
import { afterThisFile, describeWith, ROOT, scratchFolder, until } from '@rollbook/harness';
import { freePort } from '@rollbook/services';
import { minVersion, satisfies } from 'semver';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

describe('the production packages', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const refusing = (version, system = undefined) =>
    Object.entries(packages)
      .filter(([, { dev, engines }]) => !dev && !satisfies(version, engines?.node ?? '*'))
      .filter(([, { os }]) => !system || !os || os.includes(system))
      .map(([path]) => path.split('node_modules/').at(-1));

  it("all declare the image's Node", () => {
    const majors = new Set(read('Dockerfile').match(/(?<=^FROM node:)\d+/gm));
    expect([...majors].map((major) => refusing(`${major}.99.0`, 'linux'))).toEqual([[]]);
  });

  it('all declare the oldest Node that Rollbook does', () => {
    expect(refusing(minVersion(packages[''].engines.node))).toEqual([]);
  });
});

describeWith(['Caddy'], "the proxy's file, on loopback", () => {
  it.each([
    ['plain', () => ''],
    ['with TLS', (port) => `https://localhost:${port}`],
  ])('passes the health check, %s', async (_, siteOn) => {
    const node = createServer((request, response) => response.end()).listen(0, '127.0.0.1');
    await once(node, 'listening');
    const [home, plainPort, tlsPort, redirectPort] = [
      scratchFolder(),
      await freePort(),
      await freePort(),
      await freePort(),
    ];
    const local = (text) =>
      text.replaceAll(/api-\d:4000/g, `127.0.0.1:${node.address().port}`).replaceAll(':4000', `:${plainPort}`);
    const options = `admin off\ndefault_bind 127.0.0.1\nhttp_port ${redirectPort}\nskip_install_trust`;
    writeFileSync(join(home, 'Caddyfile'), local(read('deploy/Caddyfile')).replace('admin off', options));
    // The image keeps XDG_DATA_HOME in /data.
    const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: join(home, 'data'), PUBLIC_SITE: siteOn(tlsPort) };
    const caddy = spawn('caddy', ['run'], { cwd: home, env, stdio: 'ignore' });
    afterThisFile(() => Promise.all([once(caddy, 'exit'), caddy.kill('SIGKILL'), node.close()]));

    const [healthCheck] = /http:[^']+readyz/.exec(local(read('docker-compose.yml')));
    expect((await until(() => fetch(healthCheck, { redirect: 'manual' }).catch(() => null))).status).toBe(200);
    if (!env.PUBLIC_SITE) return;
    const answer = await until(async () => {
      try {
        const ca = readFileSync(join(home, 'data/caddy/pki/authorities/local/root.crt'));
        return (await once(get(`${env.PUBLIC_SITE}/readyz`, { ca, family: 4 }), 'response'))[0].resume();
      } catch {
        return null;
      }
    });
    expect(answer.statusCode).toBe(200);
    expect(read('docker-compose.yml')).toMatch(/^ +- caddy:\/data$/m);
  });
});
