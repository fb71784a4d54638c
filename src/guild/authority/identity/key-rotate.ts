import { z } from 'zod'
import { nothingToLock, sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { createSigningKey } from './signing-keys.js'

sqlCommand({
  name: 'signingKeyRotate',
  description: 'As a moderator, has new tokens signed with a new key. Nobody is signed out.',
  by: 'moderator',
  input: z.object({}),
  lock: nothingToLock,
  async run({ tx, commandLog }) {
    const key = await createSigningKey(tx)
    commandLog.emit({
      kind: 'SIGNING_KEY_ROTATED',
      summary: 'The guild has a new signing key.',
      to: 'guild',
    })
    return { keyId: key.id }
  },
  payload: { keyId: returns.string("The new key's `kid` in /.well-known/jwks.json.") },
})
