import { useMutation } from '@tanstack/react-query';
import { useNavigation } from './navigation';

/**
 * Work that ends on another page, whose path it resolves to. It stays pending until that page is there, so that it
 * cannot be begun twice.
 */
export function useNavigatingTask<Input = void>(work: (input: Input) => Promise<string>) {
  const { navigate } = useNavigation();
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: work,
    onSuccess: (path) => navigate(path),
  });
  const start: (input: Input) => void = mutate;
  return { mutate: start, error, isPending: isPending || isSuccess };
}
