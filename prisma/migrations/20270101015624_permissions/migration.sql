-- CreateEnum
CREATE TYPE "permission_kind" AS ENUM ('EXECUTE', 'EDIT', 'READ', 'FETCH', 'OTHER', 'WAKE');

-- AlterEnum
ALTER TYPE "approval_cause" ADD VALUE 'NO_RULE';
ALTER TYPE "approval_cause" ADD VALUE 'STRANGER';

-- AlterEnum
ALTER TYPE "approval_kind" ADD VALUE 'PERMISSION';

-- AlterTable
ALTER TABLE "approvals" ADD COLUMN     "agent_id" UUID,
ADD COLUMN     "member_id" UUID,
ALTER COLUMN "delegation_id" DROP NOT NULL;

UPDATE approvals SET agent_id = delegations.agent_id, member_id = delegations.member_id
FROM delegations WHERE delegations.id = delegation_id;

ALTER TABLE "approvals" ALTER COLUMN "agent_id" SET NOT NULL,
ALTER COLUMN "member_id" SET NOT NULL,
ADD CONSTRAINT "approvals_under_delegation" CHECK ((delegation_id IS NULL) = (kind::text = 'PERMISSION'));

-- AlterTable
ALTER TABLE "party_members" ADD COLUMN     "is_handed_over" BOOLEAN NOT NULL DEFAULT false;

UPDATE party_members AS place SET is_handed_over = true
WHERE on_behalf_of_id IS NOT NULL AND EXISTS (
  SELECT FROM all_events
  WHERE kind = 'PLACE_HANDED_OVER' AND actor_id = place.on_behalf_of_id AND target_id = place.actor_id
    AND occurred_at = place.joined_at
);

-- CreateTable
CREATE TABLE "permission_requests" (
    "id" UUID NOT NULL,
    "kind" "permission_kind" NOT NULL,
    "title" TEXT NOT NULL,
    "targets" TEXT[],
    "directory" TEXT,
    "detail" TEXT,
    "is_exact" BOOLEAN NOT NULL,
    "run_id" UUID,
    "sender_id" UUID,
    "item_ids" UUID[],
    "rule_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "permission_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "permission_rules" (
    "id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "kind" "permission_kind" NOT NULL,
    "pattern" TEXT NOT NULL,
    "is_prefix" BOOLEAN NOT NULL,
    "directory" TEXT,
    "sender_id" UUID,
    "created_by_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "last_used_at" TIMESTAMPTZ(3),
    "withdrawn_at" TIMESTAMPTZ(3),

    CONSTRAINT "permission_rules_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "permission_requests_run_id_idx" ON "permission_requests"("run_id") WHERE (run_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "permission_requests_sender_id_created_at_idx" ON "permission_requests"("sender_id", "created_at") WHERE (sender_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "permission_requests_created_at_idx" ON "permission_requests"("created_at");

-- CreateIndex
CREATE INDEX "permission_rules_agent_id_idx" ON "permission_rules"("agent_id");

-- CreateIndex
CREATE INDEX "permission_rules_withdrawn_at_idx" ON "permission_rules"("withdrawn_at") WHERE (withdrawn_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "approvals_member_id_status_idx" ON "approvals"("member_id", "status");

-- CreateIndex
CREATE INDEX "approvals_agent_id_status_idx" ON "approvals"("agent_id", "status");

-- AddForeignKey
ALTER TABLE "permission_requests" ADD CONSTRAINT "permission_requests_id_fkey" FOREIGN KEY ("id") REFERENCES "approvals"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
