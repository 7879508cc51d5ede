// Prints the TypeScript of the OpenAPI document on its standard input.
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";

const { factory } = ts;
const literal = (word) => factory.createLiteralTypeNode(factory.createStringLiteral(word));

/** `"a" | string` is just `string`. With `string & {}`, an editor still offers the known words. */
function postTransform(type) {
  const isText = (it) => it.kind === ts.SyntaxKind.StringKeyword;
  const hasWords = (it) =>
    it.text?.startsWith('"') ||
    (ts.isParenthesizedTypeNode(it) && hasWords(it.type)) ||
    (ts.isUnionTypeNode(it) && it.types.some(hasWords));
  if (!ts.isUnionTypeNode(type) || !hasWords(type) || !type.types.some(isText)) return undefined;
  const open = (it) => factory.createIntersectionTypeNode([it, factory.createTypeLiteralNode([])]);
  return factory.createUnionTypeNode(type.types.map((it) => (isText(it) ? open(it) : it)));
}

/** A `type: string` would stop a `switch` from narrowing, so one word stands for all new types. */
const transform = (schema) => (schema.not?.enum ? literal("(newer)") : undefined);

const document = JSON.parse(await text(process.stdin));
for (const schema of Object.values(document.components.schemas)) delete schema.discriminator;
const types = await openapiTS(document, {
  defaultNonNullable: false,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  rootTypesKeepCasing: true,
  silent: true,
  transform,
  postTransform,
});
process.stdout.write(astToString(types).replace(/^(?: {4})+/gm, (it) => "\t".repeat(it.length / 4)));
