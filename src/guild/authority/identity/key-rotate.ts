import { z } from 'zod'
import { command, nothingToLock } from '../../kernel/command.js'
import { mutation, returns } from '../../kernel/graphql/mutation.js'
import { createSigningKey } from './signing-keys.js'

const signingKeyRotate = command({
  name: 'signingKeyRotate',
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
})

mutation(signingKeyRotate, {
  description: 'As a moderator, has new tokens signed with a new key. Nobody is signed out.',
  payload: { keyId: returns.string("The new key's `kid` in /.well-known/jwks.json.") },
})
