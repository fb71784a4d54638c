import { createServer, type IncomingMessage } from 'node:http'
import { type DocumentNode, getOperationAST, OperationTypeNode } from 'graphql'
import { importJWK, type JWK, type JWTPayload, jwtVerify } from 'jose'
import pg from 'pg'
import { CHANNELS, listenOnLoopback, POOL_SIZE } from './listen.js'
import { fromPeer, type Step } from './postgraphile.js'

const { postgraphile } = fromPeer('postgraphile')
const { PostGraphileAmberPreset } = fromPeer('postgraphile/presets/amber')
const { makePgService } = fromPeer('postgraphile/adaptors/pg')
const { grafserv } = fromPeer('postgraphile/grafserv/node')
const { extendSchema } = fromPeer('postgraphile/utils')
const { jsonParse } = fromPeer('postgraphile/@dataplan/json')
const { context, listen } = fromPeer('postgraphile/grafast')

interface RequestContext {
  node?: { req: IncomingMessage }
  ws?: { connectionParams?: { authorization?: string } }
}

const LIVE_CREDENTIAL = `
  SELECT FROM credentials JOIN actors ON actors.id = actor_id
  WHERE credentials.id = $1 AND actor_id = $2 AND revoked_at IS NULL AND expires_at > now()
    AND status <> 'SUSPENDED'`

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: POOL_SIZE })
const keys = await pool.query<{ public_jwk: JWK }>('SELECT public_jwk FROM signing_keys')
const publicKey = await importJWK(keys.rows[0].public_jwk, 'EdDSA')

const verified = new Map<string, JWTPayload>()

/** Like the guild, it verifies a signature once, and the expiry each time. */
async function claimsOf(token: string): Promise<JWTPayload> {
  const known = verified.get(token)
  if (known?.exp && known.exp * 1000 > Date.now()) return known
  const { payload } = await jwtVerify(token, publicKey, {
    algorithms: ['EdDSA'],
    typ: 'guild-token+jwt',
    audience: 'guild-api',
    requiredClaims: ['sub', 'jti', 'exp'],
  })
  verified.set(token, payload)
  return payload
}

/** Checks the guild's own token: its signature, and that its credential still stands. */
async function authenticate(
  { node, ws }: RequestContext,
  { document }: { document: DocumentNode },
): Promise<object> {
  const header = ws?.connectionParams?.authorization ?? node?.req.headers.authorization ?? ''
  const payload = await claimsOf(header.replace('Bearer ', ''))
  // The SQL function checks the credential itself, under its lock.
  if (getOperationAST(document)?.operation === OperationTypeNode.MUTATION) {
    return { pgSettings: { 'jwt.claims.jti': payload.jti } }
  }

  // One round trip, where pgSettings would add three.
  const values = [payload.jti, payload.sub]
  const live = await pool.query({ name: 'liveCredential', text: LIVE_CREDENTIAL, values })
  if (live.rowCount === 0) throw new Error('The token has expired or was revoked.')
  return {}
}

/** The event travels in the notification, so that no delivery reads the database. */
const ActivityPlugin = extendSchema(() => ({
  typeDefs: `
    type Activity { id: ID!, kind: String!, summary: String!, occurredAt: String! }
    extend type Subscription { activity: Activity }`,
  objects: {
    Subscription: {
      plans: {
        activity: {
          subscribePlan: () => listen(context().get('pgSubscriber'), CHANNELS.peer, jsonParse),
          plan: (event: Step) => event,
        },
      },
    },
  },
}))

const peer = postgraphile({
  extends: [PostGraphileAmberPreset],
  plugins: [ActivityPlugin],
  // The guild has no encoded global ids either. A view shows no indexes.
  disablePlugins: ['NodePlugin', 'PgIndexBehaviorsPlugin'],
  pgServices: [makePgService({ pool, schemas: ['peer'], pubsub: true })],
  grafast: { context: authenticate, explain: false },
  grafserv: { graphiql: false, watch: false, websockets: true },
})

await peer.getSchema()
const server = createServer()
await peer.createServ(grafserv).addTo(server)
listenOnLoopback(server)
