import { z } from 'zod'
import { inputObject, LIMITS, line, omittable, optional, webUrl } from '../../kernel/input.js'

const OPENCLAW_AGENT_PATH = '/hooks/agent'

const url = webUrl.pipe(
  z.string().refine((address) => {
    const { username, password } = new URL(address)
    return !username && !password
  }, 'must not hold a user name or password: give a token instead'),
)

/** The token goes into a header as it is, so only what is safe there is taken. */
const token = line(LIMITS.url).regex(
  /^[!-~]+$/,
  'must be printable ASCII without spaces, and without "Bearer"',
)

const openclawAgentId = line(LIMITS.name).regex(
  /^[\w-]+$/,
  'must hold only ASCII letters, digits, - and _',
)

const fields = inputObject('WebhookCreateInput', 'Where a webhook is called, and how.', {
  url: url.describe('An http or https address. Only its origin is ever shown again.'),
  format: omittable(
    z.enum(['STANDARD', 'OPENCLAW']).meta({ graphqlType: 'WebhookFormat' }),
  ).describe('`STANDARD` by default.'),
  token: optional(token).describe(
    "Sent as a bearer token, and never shown again. `OPENCLAW` needs the gateway's `hooks.token`.",
  ),
  openclawAgentId: optional(openclawAgentId).describe(
    'Which agent of an OpenClaw gateway to wake.',
  ),
  label: optional(line(LIMITS.name)).describe('What it is for.'),
})

type Target = z.output<typeof fields>

/** Returns the address to call. For OpenClaw, an address without a path means its agent hook. */
export function addressOf(target: Target): URL {
  const address = new URL(target.url)
  if (target.format === 'OPENCLAW' && address.pathname === '/') {
    address.pathname = OPENCLAW_AGENT_PATH
  }
  return address
}

function checkFormat(target: Target, context: z.RefinementCtx): void {
  const refuse = (field: keyof Target, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message })

  if (target.format !== 'OPENCLAW') {
    if (target.openclawAgentId) refuse('openclawAgentId', 'is only for the format OPENCLAW')
    return
  }
  if (!target.token) refuse('token', "is required for OPENCLAW: give the gateway's hooks.token")
  // This also runs when the url has already been refused.
  if (URL.canParse(target.url) && !/\/(agent|wake)$/.test(addressOf(target).pathname)) {
    refuse(
      'url',
      `must be the gateway's address, or its agent hook, such as ${OPENCLAW_AGENT_PATH}`,
    )
  }
}

export const targetInput = fields.superRefine(checkFormat)
