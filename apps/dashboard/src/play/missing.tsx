import { Title } from '@rollbook/react/api/site';
import { ButtonLink } from '@rollbook/react/ui/button';
import { Page } from '@rollbook/react/ui/page';
import { ErrorNote, Loading } from '@rollbook/react/ui/states';

interface MissingProps {
  thing: string;
  /** The query that looked for it, if the address named one. */
  query?: { isFetchedAfterMount: boolean; error: Error | null; refetch: () => unknown };
}

/** Stands in for the page of something that has not arrived, cannot be shown, or does not exist. */
export function Missing({ thing, query }: MissingProps) {
  if (query && !query.isFetchedAfterMount) return <Arriving />;
  return (
    <Page title={query?.error ? `This ${thing} cannot be shown` : `No such ${thing}`}>
      {query?.error ? (
        <ErrorNote error={query.error} retry={query.refetch} />
      ) : (
        <p className="text-muted">Check that the whole link was copied.</p>
      )}
      <ButtonLink href="/play/" className="justify-self-start">
        Back to the games
      </ButtonLink>
    </Page>
  );
}

export function Arriving() {
  return (
    <>
      <Title />
      <Loading />
    </>
  );
}
