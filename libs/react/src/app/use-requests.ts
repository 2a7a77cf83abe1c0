import { useMutation } from '@tanstack/react-query';

/** Runs a hook's requests so that none rejects: each resolves to whether it worked, and the last one's failure is kept. */
export function useRequests() {
  // What is sent may hold a password, so it is not cached.
  const { mutateAsync, error, isPending } = useMutation({
    mutationFn: (request: () => Promise<unknown>) => request(),
    gcTime: 0,
  });
  const run = (request: () => Promise<unknown>) =>
    mutateAsync(request).then(
      () => true,
      () => false,
    );
  return { run, error, busy: isPending };
}
