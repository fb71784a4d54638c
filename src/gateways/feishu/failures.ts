import { ChatFailure } from '../../guild/integrations/chat/contract/platform.js'
import { SECOND } from '../../platform/clock.js'

/** A call that Feishu answered with an error. */
export class FeishuRefusal extends ChatFailure {
  constructor(
    readonly code: number | undefined,
    ...failure: ConstructorParameters<typeof ChatFailure>
  ) {
    super(...failure)
  }
}

export const PUBLISH = 'in the developer console, and publish a version'
export const ENABLE_BOT = `The app's bot is not enabled. Add the Bot feature ${PUBLISH}.`
export const CHECK_CREDENTIALS =
  "The app's credentials were refused. Check its id and secret, and that GUILD_FEISHU_DOMAIN is where it was made."

type Meaning = [kind: ChatFailure['kind'], advice: string]

const BAD_TOKEN: Meaning = ['passing', 'A fresh token was refused. If this lasts, check the app.']
const GONE: Meaning = ['content', 'The message was recalled or deleted, so it cannot be changed.']
const OUTSIDE: Meaning = ['setup', "The bot is not in the group. Add it in the group's settings."]
const NO_BOT: Meaning = ['setup', ENABLE_BOT]

const TOKEN_CODES = [99991661, 99991663, 99991664, 99991665, 99991671]

const MEANINGS: Record<number, Meaning> = {
  ...Object.fromEntries(TOKEN_CODES.map((code) => [code, BAD_TOKEN])),
  11205: NO_BOT,
  230001: ['content', 'The request was invalid. Check the recipient and the content.'],
  230002: OUTSIDE,
  230006: NO_BOT,
  230011: GONE,
  230013: ['setup', `The app is not available to this person. Widen its availability ${PUBLISH}.`],
  230018: ['setup', "The group's settings forbid this. Ask its owner to let the bot post."],
  230020: ['passing', 'The chat is getting too many messages. Sending goes on shortly.'],
  230022: ['content', 'The message was judged to hold sensitive information. Reword it.'],
  230025: ['content', 'The message is too long. Shorten it.'],
  230027: ['setup', `A permission is missing. Run \`guild feishu doctor\`, grant it ${PUBLISH}.`],
  230028: [
    'content',
    'The message failed the data-loss check. Leave out phone numbers and emails.',
  ],
  230031: ['content', 'A card cannot be changed after 14 days. Look in the guild for its state.'],
  230035: ['setup', 'The bot may not post here. Check whether the group is muted.'],
  230038: ['setup', 'The person is in another organization. Reach them in a group.'],
  230049: ['passing', 'The message is still being sent. It will be tried again.'],
  230053: ['setup', "The person has turned off the bot's messages. Ask them to turn them on."],
  230099: ['content', 'The card was invalid. Look in the guild for what it said.'],
  230110: GONE,
  232009: ['setup', 'The group was disbanded. Bind the party to another.'],
  232011: OUTSIDE,
  232025: NO_BOT,
  99991400: ['passing', 'The app is making too many calls. Sending goes on shortly.'],
  99991401: ['setup', "This server's address is not allowed. Add it to the app's IP allowlist."],
  99991403: ['setup', "The month's quota of calls is used up. Raise it, or wait for the next."],
  99991672: ['setup', `A permission is missing. Grant one of those named ${PUBLISH}.`],
  99992361: ['content', 'An id belongs to another app. Link that person again.'],
  1000040343: ['passing', 'Feishu had an internal error. It will be tried again.'],
  1000040350: ['setup', 'The app has too many long connections. Stop other programs that use it.'],
}

export function isStaleToken(error: unknown): boolean {
  return error instanceof FeishuRefusal && TOKEN_CODES.includes(error.code ?? 0)
}

/**
 * With these codes the message was recalled, deleted or hidden, or its thread is gone or takes no
 * replies.
 */
const UNREACHABLE_MESSAGE_CODES = [230011, 230019, 230050, 230071, 230072, 230110, 231003]

export function isMessageGone(error: unknown): boolean {
  return error instanceof FeishuRefusal && UNREACHABLE_MESSAGE_CODES.includes(error.code ?? 0)
}

export interface ErrorAnswer {
  status: number
  code?: number
  /** Feishu's own words, without secrets. */
  said: string
  /** The header `x-ogw-ratelimit-reset`, in seconds. */
  reset?: number
}

function meaningOf({ status, code }: ErrorAnswer, otherwise?: string): Meaning {
  const known = MEANINGS[code ?? 0]
  if (known) return known
  if (status === 429 || status >= 500 || code === 1) {
    return ['passing', 'Feishu is busy. It will be tried again.']
  }
  if (code === undefined) {
    return ['setup', "The answer was not Feishu's. Check GUILD_FEISHU_DOMAIN and any proxy."]
  }
  // An unknown code counts as `setup` and not as `content`, so that no message is dropped for a
  // reason that nobody has understood.
  return ['setup', otherwise ?? 'The call was refused. Run `guild feishu doctor`.']
}

/** `otherwise` is the advice for a code that is not listed. */
export function refusalOf(answer: ErrorAnswer, otherwise?: string): FeishuRefusal {
  const { status, code, said, reset } = answer
  const [kind, advice] = meaningOf(answer, otherwise)
  const source = code === undefined ? `HTTP ${status}` : `Feishu ${code}`
  const wait = reset ?? (code === 230020 ? 1 : undefined)
  const message = `${advice} (${[source, said].filter(Boolean).join(': ')})`
  return new FeishuRefusal(code, message, kind, wait && Math.min(wait, 60) * SECOND)
}
