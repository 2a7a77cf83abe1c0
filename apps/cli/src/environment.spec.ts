import { parseEnvFile } from './environment';

describe('a .env file', () => {
  it.each([
    ['ROLLBOOK_ADMIN_PASSWORD=Password#9fK2', 'Password#9fK2'],
    ['export ROLLBOOK_ADMIN_PASSWORD = two words#9fK2 ', 'two words#9fK2'],
    ['ROLLBOOK_ADMIN_PASSWORD=#9fK2Password', '#9fK2Password'],
    ['ROLLBOOK_ADMIN_PASSWORD=Password#', 'Password#'],
    ["ROLLBOOK_ADMIN_PASSWORD='we are #1 $HOME' # the admin's", 'we are #1 $HOME'],
    ['ROLLBOOK_ADMIN_PASSWORD="Password#9fK2"', 'Password#9fK2'],
    ["ROLLBOOK_ADMIN_PASSWORD=it's#mine", "it's#mine"],
    ['ROLLBOOK_ADMIN_PASSWORD= # set this', ''],
    ['ROLLBOOK_ADMIN_PASSWORD=old #1\nROLLBOOK_ADMIN_PASSWORD=new#2', 'new#2'],
    ['ROLLBOOK_METRICS_TOKEN=0123456789abcdef#gh', '0123456789abcdef#gh'],
    ['DATABASE_URL=postgres://me:12#ab@db/games', 'postgres://me:12#ab@db/games'],
    ['REDIS_URL=redis://cache # the small one', 'redis://cache'],
    ['ROLLBOOK_DATA=/srv/my games # backed up', '/srv/my games'],
    ['PORT=4000#for now', '4000'],
    ['OTHER_PASSWORD=not ours #1', 'not ours'],
  ])('reads %j as %j', (text, value) => {
    expect(Object.values(parseEnvFile(`# a note\n${text}\n`))).toEqual([value]);
  });

  it.each([
    'ROLLBOOK_ADMIN_PASSWORD=we are all #1',
    'ROLLBOOK_ADMIN_PASSWORD=Password#9fK2 # the admin',
    'ROLLBOOK_ADMIN_PASSWORD="Password#9fK2',
    'ROLLBOOK_ADMIN_PASSWORD="Password"#9fK2',
    'ROLLBOOK_ADMIN_PASSWORD="Password\\n9fK2"',
    'ROLLBOOK_DATA=/srv/games#2',
  ])('refuses %j, without repeating it', (text) => {
    expect(() => parseEnvFile(text)).toThrow(
      /^\w+ in \.env could be read in two ways\. Put its value in single quotes, and any comment after them\.$/,
    );
  });

  it('refuses a password whose letters were lost to another encoding', () => {
    const text = Buffer.from('ROLLBOOK_ADMIN_PASSWORD=Pässword', 'latin1').toString();
    expect(() => parseEnvFile(text)).toThrow('ROLLBOOK_ADMIN_PASSWORD in .env is not in UTF-8.');
  });
});
