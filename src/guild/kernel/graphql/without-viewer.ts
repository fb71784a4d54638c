import type { Viewer } from '../caller.js'
import type { Guild } from '../guild.js'
import { Context } from './context.js'

/** The context's fields that are the same for all who are signed in, guests apart. Any other is personal. */
const COMMON: ReadonlySet<string | symbol> = new Set([
  'batches',
  'budget',
  'forGuest',
  'guild',
  'onlooker',
  'tokenCheck',
  'viewer',
])

/**
 * Runs `work` as somebody who is signed in and not suspended. Returns null if it asked anything more
 * about them, and otherwise a result that is right for every such viewer.
 */
export async function withoutViewer<Result>(
  guild: Guild,
  work: (context: Context) => Result | Promise<Result>,
): Promise<Result | null> {
  let personal = false

  // This viewer answers null to everything else, so even work that asks learns no more than an
  // observer would.
  const viewer = new Proxy({} as Viewer, {
    get(_viewer, key) {
      if (key === 'suspended') return false
      personal = true
      return null
    },
  })
  const blank = new Context(guild, {
    session: null,
    viewer,
    admission: 'invite',
    url: '',
    hungUp: () => AbortSignal.abort(),
    inTurn: (_lane, turn) => turn(),
  })
  const context = new Proxy(blank, {
    get(target, key, receiver) {
      // Methods and getters run on the proxy, so they are judged by the fields that they read.
      if (!COMMON.has(key) && !(key in Context.prototype)) personal = true
      return Reflect.get(target, key, receiver) as unknown
    },
  })

  const result = await work(context)
  return personal ? null : result
}
