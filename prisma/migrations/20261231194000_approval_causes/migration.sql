-- CreateEnum
CREATE TYPE "approval_cause" AS ENUM ('OVER_REWARD_LIMIT', 'OVER_DAILY_LIMIT', 'SUPERVISED', 'FINAL_ACT', 'MORE_SCOPES', 'OBTAINED_TOKEN', 'OBTAINED_TOKEN_AFTER_END');

-- AlterTable
ALTER TABLE "approvals" ADD COLUMN     "acts_per_day" INTEGER,
ADD COLUMN     "agents_reason" TEXT,
ADD COLUMN     "cause" "approval_cause",
ADD COLUMN     "max_reward_amount" DECIMAL(26,8),
ADD COLUMN     "max_reward_currency" TEXT;

-- Until now only the English sentence was stored. The limits are read from it too, since the
-- delegation's own may have changed since.
UPDATE approvals SET
  cause = CASE
    WHEN kind = 'SCOPES' THEN 'MORE_SCOPES'
    WHEN kind = 'TOKEN' AND reason LIKE 'Your delegation has ended.%' THEN 'OBTAINED_TOKEN_AFTER_END'
    WHEN kind = 'TOKEN' THEN 'OBTAINED_TOKEN'
    WHEN reason LIKE 'The reward is over %' THEN 'OVER_REWARD_LIMIT'
    WHEN reason LIKE 'The delegation''s limit of acts a day %' THEN 'OVER_DAILY_LIMIT'
    WHEN reason LIKE 'Under DELEGATED autonomy%' THEN 'FINAL_ACT'
    ELSE 'SUPERVISED'
  END::approval_cause,
  max_reward_amount = substring(reason FROM '^The reward is over the delegation''s limit of ([0-9.]+) ')::numeric,
  max_reward_currency = substring(reason FROM '^The reward is over the delegation''s limit of [0-9.]+ (.+)\.$'),
  acts_per_day = substring(reason FROM '^The delegation''s limit of acts a day \(([0-9]+)\)')::int,
  agents_reason = substring(reason FROM '^The agent says: (.*)$');

ALTER TABLE "approvals" ALTER COLUMN "cause" SET NOT NULL;
