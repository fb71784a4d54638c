import { Client, type Logger as SdkLogger } from '@larksuiteoapi/node-sdk'
import { z } from 'zod'
import { ChatFailure } from '../../guild/integrations/chat/contract/platform.js'
import { MINUTE, SECOND } from '../../platform/clock.js'
import { CHECK_CREDENTIALS, ENABLE_BOT, isStaleToken, refusalOf } from './failures.js'
import { tunnelTo } from './proxy.js'
import type { AppCredentials } from './settings.js'

const TIME_LIMIT = 10 * SECOND
const RENEW_EARLY = 3 * MINUTE

const ignore = (): void => {}

/**
 * The SDK is given this logger, because it would log whole requests with their secrets and tokens.
 */
export const SILENT: SdkLogger = {
  error: ignore,
  warn: ignore,
  info: ignore,
  debug: ignore,
  trace: ignore,
}

export interface ApiCall<Answer> {
  method: 'GET' | 'POST' | 'PATCH'
  url: string
  params?: Record<string, string | number | undefined>
  data?: object
  answer: z.ZodType<Answer>
  /** The advice for an error code that is not listed. */
  otherwise?: string
}

const envelope = z.object({ code: z.number(), msg: z.string().catch('') })
const httpError = z.object({
  response: z.object({
    status: z.number(),
    data: z.unknown(),
    headers: z.object({
      'x-ogw-ratelimit-reset': z.coerce.number().positive().optional().catch(undefined),
    }),
  }),
})
const networkError = z.object({ code: z.string() })
const tokenAnswer = z.object({ tenant_access_token: z.string(), expire: z.number() })
const botAnswer = z.object({
  bot: z.object({ open_id: z.string().optional(), app_name: z.string().catch('') }).optional(),
})
const endpointAnswer = z.looseObject({ data: z.looseObject({ URL: z.url() }) })

interface Bot {
  openId: string
  name: string
}

export type Endpoint = z.output<typeof endpointAnswer>

/**
 * Makes one Feishu app's calls. It lets no error of the SDK or axios escape, because those carry
 * the secret.
 */
export class FeishuApp {
  readonly appId: string
  readonly #secret: string
  readonly #client: Client
  readonly #underWay = new Set<AbortController>()
  #token?: { value: string; renewAt: number }
  #renewal?: Promise<string>
  #bot?: Bot

  constructor(
    readonly origin: string,
    { appId, secret }: AppCredentials,
    private readonly timeLimit = TIME_LIMIT,
  ) {
    this.appId = appId
    this.#secret = secret
    // The SDK's token cache is turned off. It would keep a token that Feishu has refused, and it
    // asks for one with no time limit.
    const tokens = { appId, appSecret: secret, disableTokenCache: true }
    this.#client = new Client({ ...tokens, domain: origin, logger: SILENT })
  }

  async call<Answer>(call: ApiCall<Answer>): Promise<Answer> {
    const token = await this.token()
    try {
      return await this.#request(call, token)
    } catch (error) {
      if (!isStaleToken(error)) throw error
      if (this.#token?.value === token) this.#token = undefined
      return this.#request(call, await this.token())
    }
  }

  async token(): Promise<string> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token.value
    this.#renewal ??= this.#renewToken().finally(() => {
      this.#renewal = undefined
    })
    return this.#renewal
  }

  /**
   * Returns the app's bot. Feishu is asked only once, since each such call spends the tenant's
   * quota.
   */
  async bot(): Promise<Bot> {
    if (this.#bot) return this.#bot
    const { bot } = await this.call({
      method: 'GET',
      url: '/open-apis/bot/v3/info',
      answer: botAnswer,
    })
    if (!bot?.open_id) throw new ChatFailure(ENABLE_BOT, 'setup')
    this.#bot = { openId: bot.open_id, name: bot.app_name }
    return this.#bot
  }

  /** Asks where the long connection is, without opening it. */
  endpoint(): Promise<Endpoint> {
    return this.#request({
      method: 'POST',
      url: '/callback/ws/endpoint',
      data: { AppID: this.appId, AppSecret: this.#secret },
      answer: endpointAnswer,
      otherwise: 'The long connection was refused. It needs a custom app, and its right secret.',
    })
  }

  abortCalls(): void {
    for (const call of this.#underWay) call.abort()
  }

  async #renewToken(): Promise<string> {
    const { tenant_access_token: value, expire } = await this.#request({
      method: 'POST',
      url: '/open-apis/auth/v3/tenant_access_token/internal',
      data: { app_id: this.appId, app_secret: this.#secret },
      answer: tokenAnswer,
      otherwise: CHECK_CREDENTIALS,
    })
    this.#token = { value, renewAt: Date.now() + expire * SECOND - RENEW_EARLY }
    return value
  }

  async #request<Answer>(call: ApiCall<Answer>, token?: string): Promise<Answer> {
    const { status, data, headers } = await this.#exchange(call, token)
    const { code, msg = '' } = envelope.safeParse(data).data ?? {}
    if (code !== 0) {
      const hidden = msg.replaceAll(this.#secret, '***').replaceAll(token ?? '***', '***')
      const reset = headers['x-ogw-ratelimit-reset']
      throw refusalOf({ status, code, said: hidden.slice(0, 300), reset }, call.otherwise)
    }
    const answer = call.answer.safeParse(data)
    if (answer.success) return answer.data
    throw new ChatFailure(`Feishu's answer to ${call.url} could not be read.`, 'passing')
  }

  async #exchange(
    { method, url, params, data }: ApiCall<unknown>,
    token?: string,
  ): Promise<z.output<typeof httpError>['response']> {
    const limit = new AbortController()
    const timer = setTimeout(() => limit.abort(), this.timeLimit)
    this.#underWay.add(limit)
    try {
      const body = await this.#client.request<unknown>({
        method,
        url,
        params,
        data,
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        signal: limit.signal,
        // A redirect would carry the secret to another host.
        maxRedirects: 0,
        // The SDK would choose a proxy by rules of its own, which the socket does not share.
        proxy: false,
        httpsAgent: tunnelTo(this.origin, limit.signal),
      })
      return { status: 200, data: body, headers: {} }
    } catch (error) {
      const answered = httpError.safeParse(error)
      if (answered.success) return answered.data.response
      const why = limit.signal.aborted
        ? 'no answer in time'
        : networkError.safeParse(error).data?.code
      throw new ChatFailure(
        `${this.origin} cannot be reached (${why ?? 'no answer'}). Check the network, HTTPS_PROXY and GUILD_FEISHU_DOMAIN.`,
        'passing',
      )
    } finally {
      clearTimeout(timer)
      this.#underWay.delete(limit)
    }
  }
}
