import type {
  AgentAutonomy,
  DelegationScope,
  DelegationUpdateInput,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import type { Edit } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'

const words = translated({
  en: {
    notAnAmount: 'The largest reward must be a number, such as 500 or 12.50.',
    noCurrency: 'Give the currency of the largest reward, such as USD.',
    past: 'The end must be in the future. Leave it blank for none.',
  },
  zh: {
    notAnAmount: '报酬上限必须是数字，例如 500 或 12.50。',
    noCurrency: '请填写报酬上限的币种，例如 CNY。',
    past: '到期时间必须在将来。留空表示长期有效。',
  },
})

interface Reward {
  amount: string
  currency: string
}

export interface DelegationTerms {
  scopes: DelegationScope[]
  autonomy?: AgentAutonomy
  limits: { maxReward: Reward | null; actsPerDay: number | null }
  expiresAt: string | null
  operatingNote: string | null
}

/** Reads what was entered in `TermsFields`. */
export function readTerms(entries: Entries): DelegationTerms {
  const expiresAt = entries.moment('expiresAt') ?? null
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) throw inputProblem(words.past)
  return {
    scopes: entries.all<DelegationScope>('scopes'),
    autonomy: entries.choice<AgentAutonomy>('autonomy'),
    limits: {
      maxReward: entries.reward('amount', words) ?? null,
      actsPerDay: entries.whole('actsPerDay') ?? null,
    },
    expiresAt,
    operatingNote: entries.optional('note') ?? null,
  }
}

export function editedTerms(entries: Entries, { ifEdited }: Edit<unknown>): DelegationUpdateInput {
  const { scopes, autonomy, limits, expiresAt, operatingNote } = readTerms(entries)
  return {
    scopes: ifEdited(scopes, 'scopes'),
    autonomy: ifEdited(autonomy, 'autonomy'),
    expiresAt: ifEdited(expiresAt, 'expiresAt'),
    operatingNote: ifEdited(operatingNote, 'note'),
    limits: {
      maxReward: ifEdited(limits.maxReward, 'amount', 'currency'),
      actsPerDay: ifEdited(limits.actsPerDay, 'actsPerDay'),
    },
  }
}
