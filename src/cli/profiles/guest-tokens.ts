import { createHash } from 'node:crypto'
import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { z } from 'zod'
import type { GuestTokenStore } from '../../client/guest-token.js'
import type { ProfileStore } from './store.js'

const savedPass = z.object({ token: z.string(), scopes: z.array(z.string()) })

/**
 * Guest tokens in private files beside the profiles, so that each command needs no new passport. The
 * names come from the token of home, so no identity finds another's. Losing one costs only a passport.
 */
export function savedGuestTokens(profiles: ProfileStore, homeToken: string): GuestTokenStore {
  const folder = join(dirname(profiles.path), 'guest-tokens')

  function pathOf(key: string): string {
    return join(folder, `${createHash('sha256').update(`${homeToken} ${key}`).digest('hex')}.json`)
  }

  return {
    async get(key) {
      try {
        return savedPass.parse(JSON.parse(await readFile(pathOf(key), 'utf8')))
      } catch {
        return undefined
      }
    },
    async set(key, pass) {
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 })
        await writeFileAtomic(pathOf(key), JSON.stringify(pass), { mode: 0o600 })
      } catch {
        // GUILD_TOKEN may be used where nothing can be written.
      }
    },
  }
}
