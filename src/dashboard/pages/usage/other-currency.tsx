import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { Notice } from '../../ui/notice.js'
import type { BudgetedAgent } from './change-budget.js'

const words = translated({
  en: {
    unchecked: (currency: string) =>
      `It reported a cost in ${currency}, so its limit of cost cannot be checked, and no run starts. Set the limit in ${currency}.`,
    keep: 'Go on with this limit',
  },
  zh: {
    unchecked: (currency) =>
      `它以 ${currency} 汇报了费用，费用上限因此无法核对，不会开始新的运行。请以 ${currency} 重新设定上限。`,
    keep: '沿用此上限并继续',
  },
})

/** A cost in another currency holds the agent until its limit is set again, even to the same amount. */
export function OtherCurrency({
  agent: { id, revision, budget },
}: {
  agent: BudgetedAgent
}): ReactNode {
  const { act } = useSession()
  if (!budget.otherCurrency || !budget.costPerMonth) return null
  // What was read also has a __typename, which an input must not have.
  const { amount, currency } = budget.costPerMonth
  const input = { costPerMonth: { amount, currency } }
  return (
    <Notice tone="warn">
      <div className="inline">
        <span>{words.unchecked(budget.otherCurrency)}</span>
        <ActButton act={() => act(mutations.budgetSet, { agentId: id, input, revision })}>
          {words.keep}
        </ActButton>
      </div>
    </Notice>
  )
}
