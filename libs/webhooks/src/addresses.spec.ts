import { allowanceOf, hostOf, mayReach } from './addresses';

/** Judges a URL whose host is an address, or else resolves to this one. */
function may(text, allow = '', resolved = undefined) {
  const url = new URL(text);
  return mayReach(url, resolved ?? hostOf(url), allow.split(' ').filter(Boolean).map(allowanceOf));
}

describe('an address', () => {
  const V4 = '0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.0.1 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1';
  const V6 = ':: ::1 fe80::1 fec0::1 fd00::1 ff02::1 100::1 2001::1 2001:db8::1 64:ff9b:1::1 2002:7f00:1:: 4000::1';

  it.each(V4.split(' '))('%s is refused, also inside an IPv6 one', (address) => {
    const inside = ['::ffff:', '::', '::ffff:0:', '64:ff9b::'].map((prefix) => `[${prefix}${address}]`);
    for (const host of [address, ...inside]) expect([host, may(`http://${host}`)]).toEqual([host, false]);
  });

  it.each(V6.split(' '))('%s is refused', (address) => {
    expect(may(`http://[${address}]`)).toBe(false);
  });

  it.each(['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '127.0.0.1.'])('%s is loopback too', (host) => {
    expect([may(`http://${host}`), may(`http://${host}`, '127.0.0.1')]).toEqual([false, true]);
  });

  it.each(['11.0.0.1', '172.32.0.1', '[2600::1]', '[::ffff:11.0.0.1]', '[64:ff9b::11.0.0.1]'])(
    '%s is public',
    (host) => {
      expect(may(`https://${host}`)).toBe(true);
    },
  );

  it('is judged as it was resolved, with a zone too', () => {
    expect(may('https://example.test', '', '10.0.0.1')).toBe(false);
    expect(may('https://example.test', '', 'fe80::1%eth0')).toBe(false);
  });
});

describe('an allowance', () => {
  it.each([
    ['10.0.0.0/8', 'http://10.9.9.9', 'http://172.16.0.1'],
    ['10.0.0.1', 'http://[::ffff:10.0.0.1]:81', 'http://10.0.0.2'],
    ['::1', 'http://[::1]', 'http://127.0.0.1'],
    ['fd00::/8', 'http://[fd12::1]', 'http://[fc00::1]'],
    ['127.0.0.1:80', 'http://127.0.0.1', 'https://127.0.0.1'],
    ['[::1]:8080', 'http://[::1]:8080', 'http://[::1]:8081'],
    ['http://127.0.0.1:9000/', 'http://127.0.0.1:9000/hooks', 'http://127.0.0.1:5432'],
  ])('%s opens %s, and not %s', (allow, open, shut) => {
    expect([may(open, allow), may(shut, allow)]).toEqual([true, false]);
  });

  it('of a name opens that name alone, wherever it leads', () => {
    expect(may('http://hooks.internal', 'Hooks.Internal', '10.0.0.1')).toBe(true);
    expect(may('http://more.hooks.internal', 'hooks.internal', '10.0.0.1')).toBe(false);
    expect(may('http://10.0.0.1', 'hooks.internal')).toBe(false);
  });

  it.each(['*', '10.0.0.0/33', '10/8', 'host/path', 'me@host', 'host:99999', 'host:'])('%s is none', (entry) => {
    expect(allowanceOf(entry)).toBeNull();
  });
});
