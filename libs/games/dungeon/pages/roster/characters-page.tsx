import { Dices } from 'lucide-react';
import {
  Badge,
  ButtonLink,
  Empty,
  Figures,
  formatNumber,
  Loaded,
  matchPath,
  Meter,
  Page,
  Pager,
  Panel,
  Sheet,
  Table,
  usePaging,
  useQuery,
} from 'rollbook/react';
import type { OwnCharactersQuery } from '../../generated/graphql';
import { MAKING_PATH } from '../paths';
import { LIFE_COLUMNS } from './columns';
import { OwnCharacters } from './operations';

type Living = NonNullable<OwnCharactersQuery['me']>['characters'][number];

export default function CharactersPage() {
  const paging = usePaging();
  const query = useQuery(OwnCharacters, { after: paging.after }, { keepPrevious: true });
  return (
    <Page
      title="Your characters"
      lead="The university has closed, but not everything has left."
      actions={
        <ButtonLink tone="primary" icon={Dices} href={MAKING_PATH}>
          {query.data?.me?.attributeRolls ? 'Assign your rolls' : 'New character'}
        </ButtonLink>
      }
    >
      <Loaded query={query}>
        {({ me }) => (
          <>
            {me?.characters.length ? (
              <ul aria-label="Living characters" className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3">
                {me.characters.map((character) => (
                  <Card key={character.id} character={character} />
                ))}
              </ul>
            ) : (
              <Empty title="Nobody is enrolled">
                A character keeps its wounds, items and coins from run to run, trades with other players, and dies for
                good.
              </Empty>
            )}
            {me && me.pastCharacters.nodes.length > 0 && (
              <Panel flush title="Those who came before">
                <Table
                  label="Past characters"
                  columns={LIFE_COLUMNS}
                  rows={me.pastCharacters.nodes}
                  keyOf={({ id }) => id}
                  empty=""
                />
                <Pager paging={paging} pageInfo={me.pastCharacters.pageInfo} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Card({ character: { id, name, description, coins, xp, sheet } }: { character: Living }) {
  return (
    <li className="grid grid-cols-1">
      <Sheet
        title={
          <>
            <bdi className="min-w-0 text-lg wrap-anywhere">{name}</bdi>
            <span className="font-sans">
              <Badge tone={sheet.inRun ? 'warn' : 'neutral'}>{sheet.inRun ? 'In a run' : 'Between runs'}</Badge>
            </span>
          </>
        }
      >
        {description && (
          <p className="line-clamp-3 text-sm wrap-anywhere whitespace-pre-line text-muted">{description}</p>
        )}
        <Meter label="HP" tone="life" value={sheet.hp} max={sheet.maxHp} />
        <div className="flex items-end justify-between gap-2">
          <Figures
            figures={{
              ATT: sheet.att,
              DEF: sheet.def,
              PER: sheet.per,
              Coins: formatNumber(coins),
              XP: formatNumber(xp),
            }}
          />
          <ButtonLink href={matchPath(id)} aria-label={`Play ${name}`}>
            Play
          </ButtonLink>
        </div>
      </Sheet>
    </li>
  );
}
