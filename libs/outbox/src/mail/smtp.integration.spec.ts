import { withSafeLogIn } from './smtp';

describe("SMTP's password", () => {
  it.each(['smtp://me:a%23b@mail.example.test', 'smtp://me:secret@127.0.0.1.example.test:25'])(
    'needs TLS at %s',
    (url) => {
      expect(withSafeLogIn(url)).toBe(`${url}?requireTLS=true`);
    },
  );

  it.each([
    'smtp://mailpit:1025',
    'smtp://me:secret@127.0.0.1',
    'smtps://me:secret@mail.example.test',
    'smtp://me:secret@relay?requireTLS=false',
  ])('leaves %s as it is', (url) => {
    expect(withSafeLogIn(url)).toBe(url);
  });
});
