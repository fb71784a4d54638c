import { createLocalJWKSet, errors, type JWTPayload, jwtVerify } from 'jose'
import { ClientError } from '../../client/errors.js'
import {
  CREDENTIAL_TYP,
  problemOfPeriod,
  RECORD_TYPE,
  type ReceiptCredential,
  type RecordCredential,
  receiptCredential,
  recordCredential,
} from '../../client/reputation-credentials.js'
import { isSameAddress } from '../../client/same-address.js'
import { quoted } from '../../platform/text.js'
import { facts } from '../terminal/layout.js'
import { inWords } from '../terminal/words.js'
import { type IssuerKeys, readKeys } from './keys.js'

type Credential = ReceiptCredential | RecordCredential

class NotValid extends Error {}

function problemOf(error: unknown): string {
  if (error instanceof errors.JWKSNoMatchingKey) return 'is signed with none of these keys'
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return 'was changed after it was signed'
  if (error instanceof errors.JWTExpired) return 'has expired'
  if (error instanceof errors.JWTClaimValidationFailed) {
    return error.claim === 'typ' ? 'is no receipt or record' : `has no valid "${error.claim}"`
  }
  return 'is not a JWT that these keys can check'
}

/** The keys come from the user alone. Nothing that the credential names is fetched. */
async function signedPayload(jwt: string, { keys }: IssuerKeys): Promise<JWTPayload> {
  try {
    const options = { algorithms: ['EdDSA'], typ: CREDENTIAL_TYP }
    return (await jwtVerify(jwt, createLocalJWKSet({ keys }), options)).payload
  } catch (error) {
    throw new NotValid(problemOf(error))
  }
}

async function verify(jwt: string, keys: IssuerKeys): Promise<Credential> {
  const payload = await signedPayload(jwt, keys)
  const isRecord = Array.isArray(payload.type) && payload.type.includes(RECORD_TYPE)
  const { data, error } = (isRecord ? recordCredential : receiptCredential).safeParse(payload)
  if (error) throw new NotValid(`has no valid "${error.issues[0]?.path.join('.')}"`)
  if (keys.url && !isSameAddress(keys.url, data.iss)) {
    throw new NotValid(`names the issuer ${data.iss}, but the keys are those of ${keys.url}`)
  }
  const problem = problemOfPeriod(data, new Date())
  if (problem) throw new NotValid(problem)
  return data
}

export interface Verification {
  keysFrom: string
  credentials: Credential[]
}

/** Verifies the credentials, and throws unless every one is valid. */
export async function verifyAll(jwts: string[], keySource: string): Promise<Verification> {
  const keys = await readKeys(keySource)
  const credentials: Credential[] = []
  for (const [index, jwt] of jwts.entries()) {
    try {
      credentials.push(await verify(jwt, keys))
    } catch (error) {
      if (!(error instanceof NotValid)) throw error
      const name = jwts.length > 1 ? `Credential ${index + 1}` : 'The credential'
      throw new ClientError('NOT_VALID', `${name} ${error.message}.`)
    }
  }
  return { keysFrom: keys.source, credentials }
}

function attested({ credentialSubject: subject }: Credential): string {
  if ('quest' in subject) {
    const { points, part, quest } = subject
    return `${points} points as ${inWords(part)} of ${quest.code} ${quoted(quest.title)}`
  }
  return `a score of ${subject.score} (${inWords(subject.tier)}); completed quests: ${subject.completedQuests}`
}

export function credentialInWords(credential: Credential, keysFrom: string): string {
  const { id, issuer, credentialSubject: subject, validFrom } = credential
  return facts({
    Valid: `${'quest' in subject ? 'receipt' : 'record'} ${id}`,
    Issuer: `${issuer.id} ${quoted(issuer.name)}`,
    'Keys from': keysFrom,
    About: `@${subject.handle} of ${subject.home}`,
    Attests: attested(credential),
    'As of': validFrom,
  })
}
