import { expect } from 'vitest'

const PAGE = 'pageInfo { hasNextPage hasPreviousPage startCursor endCursor }'

/** `readPage(args, selection)` reads the list. `identity` selects what tells its objects apart. */
export async function expectPagesBothWays(readPage, identity = 'id') {
  const read = (args) => readPage(args, `nodes { ${identity} } ${PAGE}`)
  const { nodes: all } = await read('first: 200')
  expect(all.length).toBeGreaterThan(2)
  const size = Math.ceil(all.length / 3)

  const forwards = [await read(`first: ${size}`)]
  while (forwards.at(-1).pageInfo.hasNextPage) {
    const after = forwards.at(-1).pageInfo.endCursor
    forwards.push(await read(`first: ${size}, after: "${after}"`))
  }
  const backwards = [await read(`last: ${size}`)]
  while (backwards[0].pageInfo.hasPreviousPage) {
    const before = backwards[0].pageInfo.startCursor
    backwards.unshift(await read(`last: ${size}, before: "${before}"`))
  }

  for (const pages of [forwards, backwards]) {
    expect(pages.flatMap((page) => page.nodes)).toEqual(all)
    expect(pages).toHaveLength(Math.ceil(all.length / size))
    expect(pages[0].pageInfo.hasPreviousPage).toBe(false)
    expect(pages.at(-1).pageInfo.hasNextPage).toBe(false)
  }
}
