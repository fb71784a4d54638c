import { setImmediate as endOfTurn } from 'node:timers/promises'

/**
 * Makes a function whose calls of one turn of the event loop are handled together, `most` at a time.
 * `handle` returns a result for each item, in their order.
 */
export function gather<Item, Result>(
  most: number,
  handle: (items: Item[]) => (Result | Promise<Result>)[],
): (item: Item) => Promise<Result> {
  let open: { items: Item[]; results: Promise<(Result | Promise<Result>)[]> } | undefined

  function begin(): NonNullable<typeof open> {
    const items: Item[] = []
    const results = endOfTurn().then(() => {
      if (open?.items === items) open = undefined
      return handle(items)
    })
    return { items, results }
  }

  return async (item) => {
    open ??= begin()
    const { items, results } = open
    const index = items.push(item) - 1
    if (items.length === most) open = undefined
    return (await results)[index] as Result | Promise<Result>
  }
}
