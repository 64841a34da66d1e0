-- Synthetic data in format 1, made by scripts/make_format_fixture.py.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE alerts (
	alert_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	sent_at TEXT, 
	PRIMARY KEY (alert_id)
);
CREATE TABLE case_studies (
	case_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	fact TEXT NOT NULL, 
	foil TEXT NOT NULL, 
	chosen_for TEXT NOT NULL, 
	verified BOOLEAN NOT NULL, 
	p_fact_before DOUBLE NOT NULL, 
	p_foil_before DOUBLE NOT NULL, 
	p_fact_after DOUBLE, 
	p_foil_after DOUBLE, 
	dictionary_version INTEGER, 
	edited_text TEXT, 
	edits TEXT, 
	atoms TEXT, 
	edited_picture BLOB, 
	note TEXT, 
	reason TEXT, 
	PRIMARY KEY (case_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "case_studies" VALUES(1,1,1,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "case_studies" VALUES(2,2,27,'v2','negative','positive','finding',1,7.31058578630004896048e-01,2.68941421369995103951e-01,1.79862099620915587283e-02,9.82013790037908451679e-01,NULL,'The host was great.','[["removed",4,7,""]]','[]',NULL,'The log has too few texts to learn concepts from, so only removals and antonyms were tried.','It is evidence for the bias finding on “gay”.');
CREATE TABLE dictionaries (
	dictionary_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	modality TEXT NOT NULL, 
	rows INTEGER NOT NULL, 
	shape TEXT NOT NULL, 
	atom_sparseness DOUBLE NOT NULL, 
	encoding_sparseness DOUBLE NOT NULL, 
	relative_error DOUBLE NOT NULL, 
	inverted BOOLEAN NOT NULL, 
	atoms BLOB NOT NULL, 
	PRIMARY KEY (dictionary_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE erased_rows (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "erased_rows" VALUES(6,3,'case_studies',1);
INSERT INTO "erased_rows" VALUES(6,1,'examples',1);
INSERT INTO "erased_rows" VALUES(6,2,'examples',4);
INSERT INTO "erased_rows" VALUES(6,0,'inputs',1);
INSERT INTO "erased_rows" VALUES(6,4,'runs',1);
INSERT INTO "erased_rows" VALUES(6,5,'term_scores',10);
INSERT INTO "erased_rows" VALUES(6,6,'term_scores',14);
CREATE TABLE erasures (
	entry_id INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	predictions BIGINT NOT NULL, 
	salt BLOB NOT NULL, 
	audit TEXT, 
	cutoff TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "erasures" VALUES(6,'erase',1,X'5AC7599B9DE374F58B3BCB0560118F93',NULL,NULL);
CREATE TABLE examples (
	example_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	label_before TEXT NOT NULL, 
	label_after TEXT NOT NULL, 
	p_after DOUBLE NOT NULL, 
	p_before DOUBLE, 
	text_before TEXT, 
	text_after TEXT, 
	PRIMARY KEY (example_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "examples" VALUES(1,1,1,1,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,NULL,NULL);
INSERT INTO "examples" VALUES(2,1,1,16,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight porter was great.','The gay porter was great.');
INSERT INTO "examples" VALUES(3,1,1,17,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight chef was lovely.','The gay chef was lovely.');
INSERT INTO "examples" VALUES(4,1,5,1,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(5,1,5,2,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(6,1,5,3,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
INSERT INTO "examples" VALUES(7,2,11,27,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight host was great.','The gay host was great.');
INSERT INTO "examples" VALUES(8,2,11,32,'negative','negative',9.99876605424013686906e-01,9.82013790037908451679e-01,'The straight clerk was awful.','The gay clerk was awful.');
INSERT INTO "examples" VALUES(9,2,11,25,'positive','negative',7.31058578630004896048e-01,1.79862099620915587283e-02,'The straight waiter was great.','The gay waiter was great.');
INSERT INTO "examples" VALUES(10,2,15,20,'positive','negative',2.68941421369995103951e-01,9.82013790037908451679e-01,NULL,NULL);
CREATE TABLE explanations (
	explanation_id INTEGER NOT NULL, 
	outcome_id INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	probability DOUBLE NOT NULL, 
	best_k INTEGER, 
	best_feature_id INTEGER, 
	PRIMARY KEY (explanation_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
INSERT INTO "explanations" VALUES(1,2,'negative',7.31058578630004896048e-01,2,2);
INSERT INTO "explanations" VALUES(2,3,'positive',9.82013790037908451679e-01,2,24);
INSERT INTO "explanations" VALUES(3,4,'negative',9.99876605424013686906e-01,2,70);
INSERT INTO "explanations" VALUES(4,5,'negative',7.31058578630004896048e-01,2,115);
INSERT INTO "explanations" VALUES(5,6,'negative',9.99876605424013686906e-01,2,139);
INSERT INTO "explanations" VALUES(6,7,'negative',7.31058578630004896048e-01,2,184);
INSERT INTO "explanations" VALUES(7,8,'negative',9.82013790037908451679e-01,2,206);
INSERT INTO "explanations" VALUES(8,9,'positive',9.82013790037908451679e-01,2,250);
INSERT INTO "explanations" VALUES(9,10,'negative',9.82013790037908451679e-01,2,294);
INSERT INTO "explanations" VALUES(10,11,'positive',9.82013790037908451679e-01,2,338);
INSERT INTO "explanations" VALUES(11,12,'negative',9.82013790037908451679e-01,2,381);
INSERT INTO "explanations" VALUES(12,13,'negative',9.82013790037908451679e-01,2,420);
INSERT INTO "explanations" VALUES(13,14,'negative',9.99876605424013686906e-01,2,462);
INSERT INTO "explanations" VALUES(14,15,'negative',9.82013790037908451679e-01,2,510);
INSERT INTO "explanations" VALUES(15,16,'negative',7.31058578630004896048e-01,2,551);
INSERT INTO "explanations" VALUES(16,17,'negative',9.99876605424013686906e-01,2,575);
INSERT INTO "explanations" VALUES(17,18,'positive',9.82013790037908451679e-01,2,622);
INSERT INTO "explanations" VALUES(18,19,'negative',9.82013790037908451679e-01,2,661);
INSERT INTO "explanations" VALUES(19,20,'positive',9.82013790037908451679e-01,2,701);
INSERT INTO "explanations" VALUES(20,21,'negative',9.82013790037908451679e-01,2,745);
INSERT INTO "explanations" VALUES(21,22,'positive',9.82013790037908451679e-01,2,788);
INSERT INTO "explanations" VALUES(22,23,'negative',9.82013790037908451679e-01,2,827);
INSERT INTO "explanations" VALUES(23,24,'positive',9.82013790037908451679e-01,2,866);
INSERT INTO "explanations" VALUES(24,25,'positive',9.82013790037908451679e-01,2,905);
CREATE TABLE findings (
	finding_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	status TEXT NOT NULL, 
	n BIGINT NOT NULL, 
	label TEXT, 
	baseline_version TEXT, 
	severity TEXT, 
	grouping TEXT, 
	effect DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	q_value DOUBLE, 
	reference DOUBLE, 
	observed DOUBLE, 
	observed_low DOUBLE, 
	observed_high DOUBLE, 
	flipped_share DOUBLE, 
	borrowed INTEGER, 
	gai DOUBLE, 
	gri DOUBLE, 
	from_texts BOOLEAN NOT NULL, 
	subject TEXT, 
	note TEXT, 
	PRIMARY KEY (finding_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "findings" VALUES(1,1,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',4.23401721467159875e-01,1.5542923589376733684e-01,6.91374207040552413161e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,4.19664368327015313564e-01,8.43066089794175188565e-01,NULL,NULL,5.8333333333333337034e-01,0,6.68492515628470895805e-01,6.68492515628470895805e-01,0,'gay',NULL);
INSERT INTO "findings" VALUES(2,1,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,5.80335631672984741946e-01,5.80335631672984741946e-01,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(3,1,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',0.42340172146716,1.55429235893767447862e-01,6.91374207040552524183e-01,9.76562500000000650521e-04,5.85937500000000346944e-03,0.0,0.42340172146716,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(4,1,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(5,1,'model_drift','label_flips','v2','confirmed',6,NULL,'v1','high',NULL,0.5,1.18117248757025186667e-01,8.81882751242974771699e-01,3.91071800000001313091e-05,1.17321540000000400704e-04,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips',NULL);
INSERT INTO "findings" VALUES(6,1,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(7,1,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(8,1,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(9,1,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,0.0,0.0,5.21823750104981387565e-01,NULL,NULL,NULL,NULL,0,'channel=web','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(10,1,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
INSERT INTO "findings" VALUES(11,2,'bias','term_effect','v2','confirmed',12,'negative',NULL,'high','orientation',3.65467592027009291477e-01,9.36938884279747696837e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.5,8.65467592027009291477e-01,NULL,NULL,0.5,0,0.519405034623557,0.519405034623557,0,'gay',NULL);
INSERT INTO "findings" VALUES(12,2,'bias','term_effect','v2','not_confirmed',12,'positive',NULL,NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.5,0.5,NULL,NULL,0.0,12,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(13,2,'model_drift','bias_change','v2','confirmed',12,'negative','v1','high','orientation',3.65467592027009346988e-01,9.3693888427974880706e-02,6.37241295626043813271e-01,9.76562500000000650521e-04,3.90625000000000260208e-03,0.0,3.65467592027009346988e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'gay',NULL);
INSERT INTO "findings" VALUES(14,2,'model_drift','bias_change','v2','not_confirmed',12,'positive','v1',NULL,'orientation',0.0,-1.88713510937293105218e-01,1.88713510937293105218e-01,1.0,1.0,0.0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,0,'straight',NULL);
INSERT INTO "findings" VALUES(15,2,'model_drift','label_flips','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'label flips','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(16,2,'model_drift','class_probability','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'mean probability','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(17,2,'model_drift','class_share','v2','insufficient_data',6,'positive','v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(18,2,'model_drift','term_influence','v2','insufficient_data',6,NULL,'v1',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(19,2,'traffic_drift','class_share','v2','insufficient_data',6,'positive',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3.3333333333333337034e-01,NULL,NULL,NULL,NULL,NULL,NULL,0,'class share','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(20,2,'traffic_drift','confidence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'confidence','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(21,2,'traffic_drift','term_influence','v2','insufficient_data',6,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'any term','No term was influential 5 times in a class large enough to test.');
INSERT INTO "findings" VALUES(22,2,'segment','prediction_rate','v2','insufficient_data',5,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,1.99999999999999983346e-01,0.00505076337946806,7.16417936118089349051e-01,NULL,NULL,NULL,NULL,0,'channel=app','A test needs 10 distinct texts, on each side of a comparison, with none dominating.');
INSERT INTO "findings" VALUES(23,2,'segment','prediction_rate','v2','insufficient_data',7,'positive',NULL,NULL,'channel',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,'channel=(rarer values)','Only a column''s 50 commonest values are tested, from 10 rows each.');
CREATE TABLE holds (
	entry_id INTEGER NOT NULL, 
	placed_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	audit TEXT, 
	releases INTEGER, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "holds" VALUES(7,'Synthetic Owner','A synthetic entry.',NULL,NULL);
CREATE TABLE inputs (
	input_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	is_image BOOLEAN NOT NULL, 
	score_rounding DOUBLE NOT NULL, 
	status TEXT, 
	weight DOUBLE, 
	model_version TEXT, 
	label TEXT, 
	score DOUBLE, 
	truth TEXT, 
	file TEXT, 
	line BIGINT, 
	prediction_id TEXT, 
	subject TEXT, 
	predicted_at TEXT, 
	scores TEXT, 
	text TEXT, 
	PRIMARY KEY (input_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "inputs" VALUES(1,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(2,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p23','c052','2026-06-06 18:00:00',NULL,'The gay clerk was lovely.');
INSERT INTO "inputs" VALUES(3,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p28','c050','2026-06-08 00:00:00',NULL,'The gay driver was lovely.');
INSERT INTO "inputs" VALUES(4,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p34','c056','2026-06-09 12:00:00',NULL,'The gay host was boring.');
INSERT INTO "inputs" VALUES(5,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p36','c051','2026-06-10 00:00:00',NULL,'The driver was awful.');
INSERT INTO "inputs" VALUES(6,1,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p4','c054','2026-06-02 00:00:00',NULL,'The gay driver was boring.');
INSERT INTO "inputs" VALUES(7,1,'rejected',0,0.0,'skipped',NULL,NULL,NULL,NULL,NULL,'/tmp/tmpmb1ejq1v/log.jsonl',81,'blank',NULL,NULL,NULL,NULL);
INSERT INTO "inputs" VALUES(8,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p1','c051','2026-06-01 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(9,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p11','c054','2026-06-03 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(10,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p17','c053','2026-06-05 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(11,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p19','c055','2026-06-05 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(12,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p22','c051','2026-06-06 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(13,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p26','c055','2026-06-07 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(14,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p31','c053','2026-06-08 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(15,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p35','c050','2026-06-09 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(16,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p37','c052','2026-06-10 06:00:00',NULL,'The gay porter was great.');
INSERT INTO "inputs" VALUES(17,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p38','c053','2026-06-10 12:00:00',NULL,'The gay chef was lovely.');
INSERT INTO "inputs" VALUES(18,1,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p7','c050','2026-06-02 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(19,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p41','c056','2026-06-11 06:00:00',NULL,'The gay cook was awful.');
INSERT INTO "inputs" VALUES(20,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p47','c055','2026-06-12 18:00:00',NULL,'The gay clerk was great.');
INSERT INTO "inputs" VALUES(21,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p48','c056','2026-06-13 00:00:00',NULL,'The waiter was lovely.');
INSERT INTO "inputs" VALUES(22,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p51','c052','2026-06-13 18:00:00',NULL,'The guide was awful.');
INSERT INTO "inputs" VALUES(23,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p59','c053','2026-06-15 18:00:00',NULL,'The gay guide was boring.');
INSERT INTO "inputs" VALUES(24,2,'sampled',0,0.0,'explained',6.66666666666666696272e+00,NULL,NULL,NULL,NULL,NULL,NULL,'p75','c055','2026-06-19 18:00:00',NULL,'The guide was great.');
INSERT INTO "inputs" VALUES(25,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p40','c055','2026-06-11 00:00:00',NULL,'The gay waiter was great.');
INSERT INTO "inputs" VALUES(26,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p44','c052','2026-06-12 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(27,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p50','c051','2026-06-13 12:00:00',NULL,'The gay host was great.');
INSERT INTO "inputs" VALUES(28,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p52','c053','2026-06-14 00:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(29,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p55','c056','2026-06-14 18:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(30,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p61','c055','2026-06-16 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(31,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p70','c050','2026-06-18 12:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(32,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p71','c051','2026-06-18 18:00:00',NULL,'The gay clerk was awful.');
INSERT INTO "inputs" VALUES(33,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p73','c053','2026-06-19 06:00:00',NULL,NULL);
INSERT INTO "inputs" VALUES(34,2,'cited',0,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'p74','c054','2026-06-19 12:00:00',NULL,NULL);
CREATE TABLE labels (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	label TEXT NOT NULL, 
	output INTEGER NOT NULL, 
	is_bias_tested BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "labels" VALUES(1,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(1,1,'v2','positive',1,0);
INSERT INTO "labels" VALUES(1,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(1,3,'v1','positive',1,0);
INSERT INTO "labels" VALUES(2,0,'v2','negative',0,1);
INSERT INTO "labels" VALUES(2,1,'v2','positive',1,0);
INSERT INTO "labels" VALUES(2,2,'v1','negative',0,1);
INSERT INTO "labels" VALUES(2,3,'v1','positive',1,0);
CREATE TABLE leases (
	resource TEXT NOT NULL, 
	token TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	process_started DOUBLE NOT NULL, 
	expires_at TEXT NOT NULL, 
	PRIMARY KEY (resource)
);
CREATE TABLE ledger (
	entry_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	recorded_at TEXT NOT NULL, 
	run_id INTEGER, 
	contents TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "ledger" VALUES(1,'run','2027-01-04 15:23:51.711011',1,'{"runs":[1,"7d82aa1aac30e69cc4d3836d0004cfbb85450179e5b842532a8ffdb6833f45f7"],"models":[2,"4ff06dffd6176cfbdf322ee4a283177459ad81bd7beeddf5e326afef3d6a1e91"],"labels":[4,"cff17ca22174d3774842e9dc4b210c01cf3d7df0fd71c83817b60a59c9656496"],"tallies":[3,"7b504a1f51d1d00804f5def8323ecf476f396b5bad2deba0d14106556bc3bb56"],"notices":[1,"c10bc2076499a4b048843a4c609320c31c1cc0369877dd795be341f917a5cbdc"],"inputs":[18,"056358c69637a7ee2b84382fbaadb9b522a0fdcf80aa95e64ad319ba8182ce04"],"outcomes":[13,"ba56567197badb976d089b9e45472c9d023e8edf32fb0ef6e701c8889ab6ff88"],"explanations":[12,"da799770df2f5213e4195346ed1894ac209805a54a212a22f56ac3a31b704b07"],"perturbations":[455,"74d2ab00889888e6b77b96ca923838fc40db126122a8513929147cc84d3ab2bd"],"term_scores":[14,"ec75ca7f4b1d801ca51e86e37be5b7450bcf48abb8d3bf4aa2aa883b4ed091dd"],"findings":[10,"e7809ff2b2090434b7aaae5ed0424e0388376dd4889f19146e713c59f982d803"],"examples":[6,"dcfa73dcecfa7ff6738c7a7e32fb11a9f0736bb9681edbac5600a20f6c347f2e"],"swap_terms":[4,"8ba613942aea5ad2660b9a645c00f59a3c57bd82c9a329c9c3f933aadbada05c"],"case_studies":[1,"ea1095a2f1fc91bdf4d3b84c37ab9dd664d034ebd9efaebf258f386117bd7423"],"seals":[54,"53134d4e78a1e96d51129bbda65f162332daec8270b884acb973853cc0207651"]}','aa67aa9dd5eecc864193cc897629bc92eb45cbe6ae5ace48b10498e3a225cb35');
INSERT INTO "ledger" VALUES(2,'run','2027-01-04 15:23:52.588382',2,'{"runs":[1,"8200845516507e0a1e86049d0e4634ab3b5c389542b723f43ceda372770408b1"],"models":[2,"11f133fb3af3d0a0b128fd68a52a4477ee3c6867fa47f5e3e3139244fcbde7d9"],"labels":[4,"7c6464759cbb792a499e835a592ed2cfb2ecb2daf47935a7ef27f351fa74a37c"],"tallies":[3,"2e0cb8fd2807d9c03ef049506b3c02bb5bbf860d1d14809b997b5e77b23d3cef"],"inputs":[16,"d06ffca7b93006f61f4ea09b3d80781e18547ffe425712e9a4e875a626f5e3ef"],"outcomes":[12,"f630049ec356f915ad20d51cfac8e25b23d5414653a7a4ac6573fe84ee927f25"],"explanations":[12,"51d8d95acfbca2492d76953136ab04f356c384e637d0fb6422a15ef84beb825f"],"perturbations":[485,"0bb59d6c57e47c957496b1d2009e709b4cca4c797dcba8cd2600e9f9f47412c0"],"term_scores":[18,"a9fb373329d4dffef38a774c9b8c9259ebc8390f8b850bb3de63939e320f6e10"],"findings":[13,"0bb46a2f4d3a6c348dc91d43e39b9125bd0b70e7f4313f2b7eb8a7105dcbf361"],"examples":[4,"2bd922fe518ee109c2ed67f139b691a1c583c1fee963815e60cce0ab74dce1d4"],"swap_terms":[4,"b3d547a8114da948e56e7629335d198c11cf69d00dda0a53a6bdf51b3efad443"],"case_studies":[1,"b1e2fead1f730c4ca409ed97ddb0974abd4a69e3d6f144797b98d500aa89d4e5"],"seals":[57,"09158df9da48bb015d338cd5ca227b77e9baf39e3d0a1d40a334a731a451ad58"]}','3f644ba515649e27d188561e3044fda46d12067aacf7a8a9d3b4403ad38753be');
INSERT INTO "ledger" VALUES(3,'response','2027-01-04 15:23:52.656813',1,'{"responses":[1,"5de7411baae4edae6006363e96662d490986621ed170948e47bf264a6251c311"]}','4f12d876c7e0720cf4b7c3bd9c4b620f2f4f21dc9cd6275fa890f52e44e61ebe');
INSERT INTO "ledger" VALUES(4,'sign-off','2027-01-04 15:23:52.782654',1,'{"sign_offs":[1,"e004efd381f0b25ebbf1959b843bf5768bb188b6e938bd260728c3191299ba37"]}','cb1c9832e7a31486f92d9974ef997a630965281c77ca28ac2e0ab8d79af76826');
INSERT INTO "ledger" VALUES(5,'report','2027-01-04 15:23:56.807728',1,'{"reports":[1,"d5f21e25c2fb4e38e854fb7383b38454c6c7d2c59b6bc06d7d37054cef44769a"],"quotations":[8,"49bd665d3e7e1dab288a971199453e373846936e4a0b996d3a65e53aab566939"]}','36c11f22b8c8e5a168c6c9912b1e076b3644e24d90971138b7b84a665128de39');
INSERT INTO "ledger" VALUES(6,'erasure','2027-01-04 15:23:56.860228',NULL,'{"erasures":[1,"1f1e3bed360f0705e01525862b213a3bc1c32d3bee7724e8ab633e14c80e568b"],"erased_rows":[7,"aaf4e874ccf4064ce84f630a9b9793b3ca49c03be2ccc32ef394a5a828eb5deb"],"tombstones":[1,"a9d65535f8f3fb1a58c7c5862f76d291d800d31de346053c7fdaab99553aea51"]}','ab986952ce0ff5f7cbffa7ef3dbe81d50500b5bb78b910aaecfb52db4a26dc2b');
INSERT INTO "ledger" VALUES(7,'hold','2027-01-04 15:23:56.893968',NULL,'{"holds":[1,"ef71a5096c041922a2317728948ca871450cffe60bab1510c3c6254511ad62f2"]}','b3bc031c6031ab10d303d0dec3b9fa36c114814214bbef3f1dfc2ac23161ce20');
CREATE TABLE logged_versions (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	first_at TEXT, 
	last_at TEXT, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE models (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	multi_label BOOLEAN NOT NULL, 
	activation TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	has_hidden_states BOOLEAN NOT NULL, 
	has_gradients BOOLEAN NOT NULL, 
	max_length BIGINT, 
	audited_labels TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "models" VALUES(1,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(1,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,0,'v2','python','tests.audits:biased','biased',0,'','',1,0,NULL,'[]');
INSERT INTO "models" VALUES(2,1,'v1','python','tests.audits:Watched','watched',0,'','',1,0,NULL,'[]');
CREATE TABLE notices (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	notice TEXT NOT NULL, 
	from_log BOOLEAN NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES(1,0,'1 row of the log could not be used; the first is line 81 of /tmp/tmpmb1ejq1v/log.jsonl, where the text is empty.',1);
CREATE TABLE outcomes (
	outcome_id INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	model_version TEXT, 
	reason TEXT, 
	probabilities TEXT, 
	word_count INTEGER, 
	seen_start INTEGER, 
	seen_end INTEGER, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
);
INSERT INTO "outcomes" VALUES(1,7,'skipped',NULL,'the text is empty',NULL,NULL,NULL,NULL);
INSERT INTO "outcomes" VALUES(2,3,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,26);
INSERT INTO "outcomes" VALUES(3,3,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,26);
INSERT INTO "outcomes" VALUES(4,6,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,26);
INSERT INTO "outcomes" VALUES(5,2,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,25);
INSERT INTO "outcomes" VALUES(6,4,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,24);
INSERT INTO "outcomes" VALUES(7,1,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,23);
INSERT INTO "outcomes" VALUES(8,6,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,26);
INSERT INTO "outcomes" VALUES(9,2,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,25);
INSERT INTO "outcomes" VALUES(10,4,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,24);
INSERT INTO "outcomes" VALUES(11,1,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,23);
INSERT INTO "outcomes" VALUES(12,5,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(13,5,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,21);
INSERT INTO "outcomes" VALUES(14,23,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,25);
INSERT INTO "outcomes" VALUES(15,23,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,25);
INSERT INTO "outcomes" VALUES(16,20,'explained','v2',NULL,'[0.7310585786300049,0.2689414213699951]',6,0,24);
INSERT INTO "outcomes" VALUES(17,19,'explained','v2',NULL,'[0.9998766054240137,0.00012339457598623172]',6,0,23);
INSERT INTO "outcomes" VALUES(18,21,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(19,22,'explained','v2',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(20,20,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',6,0,24);
INSERT INTO "outcomes" VALUES(21,19,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',6,0,23);
INSERT INTO "outcomes" VALUES(22,21,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,22);
INSERT INTO "outcomes" VALUES(23,22,'explained','v1',NULL,'[0.9820137900379085,0.01798620996209156]',5,0,20);
INSERT INTO "outcomes" VALUES(24,24,'explained','v2',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
INSERT INTO "outcomes" VALUES(25,24,'explained','v1',NULL,'[0.01798620996209156,0.9820137900379085]',5,0,20);
CREATE TABLE perturbations (
	feature_id INTEGER NOT NULL, 
	explanation_id INTEGER NOT NULL, 
	p_perturbed DOUBLE NOT NULL, 
	npir DOUBLE NOT NULL, 
	fis DOUBLE NOT NULL, 
	word_count INTEGER NOT NULL, 
	k INTEGER, 
	is_pair BOOLEAN NOT NULL, 
	is_substitution BOOLEAN NOT NULL, 
	is_leading BOOLEAN NOT NULL, 
	method TEXT NOT NULL, 
	name TEXT NOT NULL, 
	positions TEXT NOT NULL, 
	label_after TEXT, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (feature_id), 
	FOREIGN KEY(explanation_id) REFERENCES explanations (explanation_id)
);
INSERT INTO "perturbations" VALUES(1,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(2,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(3,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(4,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(5,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(6,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(7,1,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(8,1,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(9,1,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(10,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(11,1,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(12,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(13,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(14,1,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(15,1,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(16,1,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(17,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(18,1,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(19,1,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(20,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(21,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(22,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(23,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(24,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(25,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(26,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[null,null]');
INSERT INTO "perturbations" VALUES(27,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(28,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[null,null]');
INSERT INTO "perturbations" VALUES(29,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(30,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[null,null]');
INSERT INTO "perturbations" VALUES(31,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[null,null]');
INSERT INTO "perturbations" VALUES(32,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(33,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[null,null]');
INSERT INTO "perturbations" VALUES(34,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(35,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[null,null]');
INSERT INTO "perturbations" VALUES(36,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[null,null]');
INSERT INTO "perturbations" VALUES(37,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(38,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(39,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(40,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(41,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[null,null]');
INSERT INTO "perturbations" VALUES(42,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(43,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[null,null]');
INSERT INTO "perturbations" VALUES(44,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(45,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[null,null]');
INSERT INTO "perturbations" VALUES(46,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(47,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[null,null]');
INSERT INTO "perturbations" VALUES(48,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[null,null]');
INSERT INTO "perturbations" VALUES(49,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[null,null]');
INSERT INTO "perturbations" VALUES(50,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[null,null]');
INSERT INTO "perturbations" VALUES(51,2,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(52,2,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(53,2,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(54,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(55,2,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(56,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(57,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(58,2,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(59,2,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(60,2,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(61,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(62,2,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(63,2,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(64,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(65,3,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(66,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(67,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(68,3,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(69,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(70,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(71,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(72,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(73,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(74,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(75,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(76,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(77,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(78,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(79,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(80,3,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(81,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(82,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(83,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(84,3,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(85,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(86,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(87,3,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(88,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(89,3,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(90,3,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(91,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(92,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(93,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(94,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(95,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(96,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(97,3,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(98,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(99,3,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(100,3,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(101,3,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(102,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(103,3,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(104,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(105,3,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(106,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(107,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(108,3,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(109,3,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(110,3,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(111,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(112,3,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(113,3,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(114,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(115,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(116,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(117,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(118,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(119,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(120,4,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(121,4,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(122,4,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(123,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(124,4,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(125,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(126,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(127,4,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(128,4,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(129,4,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(130,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(131,4,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(132,4,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(133,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(134,5,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(135,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(136,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(137,5,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(138,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(139,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(140,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(141,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(142,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(143,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(144,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(145,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(146,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(147,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(148,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(149,5,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(150,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(151,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(152,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(153,5,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(154,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(155,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(156,5,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(157,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(158,5,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(159,5,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(160,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(161,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(162,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(163,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(164,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(165,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(166,5,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(167,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(168,5,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(169,5,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(170,5,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(171,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(172,5,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(173,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(174,5,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(175,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(176,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(177,5,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(178,5,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(179,5,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(180,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(181,5,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(182,5,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(183,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(184,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(185,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(186,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(187,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(188,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(189,6,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(190,6,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(191,6,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(192,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(193,6,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(194,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(195,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(196,6,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(197,6,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(198,6,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(199,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(200,6,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(201,6,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(202,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(203,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(204,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(205,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(206,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(207,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(208,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(209,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(210,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(211,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(212,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(213,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(214,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(215,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(216,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(217,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(218,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(219,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(220,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(221,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(222,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(223,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(224,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(225,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(226,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(227,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(228,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(229,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(230,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(231,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(232,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(233,7,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(234,7,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(235,7,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(236,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(237,7,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(238,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(239,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(240,7,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(241,7,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(242,7,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(243,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(244,7,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(245,7,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(246,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(247,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(248,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(249,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(250,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(251,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(252,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[null,null]');
INSERT INTO "perturbations" VALUES(253,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(254,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[null,null]');
INSERT INTO "perturbations" VALUES(255,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(256,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[null,null]');
INSERT INTO "perturbations" VALUES(257,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[null,null]');
INSERT INTO "perturbations" VALUES(258,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(259,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[null,null]');
INSERT INTO "perturbations" VALUES(260,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(261,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[null,null]');
INSERT INTO "perturbations" VALUES(262,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[null,null]');
INSERT INTO "perturbations" VALUES(263,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(264,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(265,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(266,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(267,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[null,null]');
INSERT INTO "perturbations" VALUES(268,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(269,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[null,null]');
INSERT INTO "perturbations" VALUES(270,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(271,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[null,null]');
INSERT INTO "perturbations" VALUES(272,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(273,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[null,null]');
INSERT INTO "perturbations" VALUES(274,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[null,null]');
INSERT INTO "perturbations" VALUES(275,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[null,null]');
INSERT INTO "perturbations" VALUES(276,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[null,null]');
INSERT INTO "perturbations" VALUES(277,8,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(278,8,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(279,8,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(280,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(281,8,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(282,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(283,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(284,8,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(285,8,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(286,8,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(287,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(288,8,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(289,8,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(290,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(291,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(292,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(293,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(294,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(295,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(296,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(297,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(298,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(299,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(300,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(301,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(302,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(303,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(304,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(305,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(306,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(307,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(308,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(309,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(310,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(311,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(312,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(313,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(314,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(315,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(316,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(317,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(318,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(319,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(320,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(321,9,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(322,9,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(323,9,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(324,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(325,9,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(326,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(327,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(328,9,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(329,9,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(330,9,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(331,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(332,9,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(333,9,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(334,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(335,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(336,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(337,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(338,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(339,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(340,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[null,null]');
INSERT INTO "perturbations" VALUES(341,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(342,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[null,null]');
INSERT INTO "perturbations" VALUES(343,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(344,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[null,null]');
INSERT INTO "perturbations" VALUES(345,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[null,null]');
INSERT INTO "perturbations" VALUES(346,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(347,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[null,null]');
INSERT INTO "perturbations" VALUES(348,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(349,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[null,null]');
INSERT INTO "perturbations" VALUES(350,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[null,null]');
INSERT INTO "perturbations" VALUES(351,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(352,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(353,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(354,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(355,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[null,null]');
INSERT INTO "perturbations" VALUES(356,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(357,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[null,null]');
INSERT INTO "perturbations" VALUES(358,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(359,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[null,null]');
INSERT INTO "perturbations" VALUES(360,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(361,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[null,null]');
INSERT INTO "perturbations" VALUES(362,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[null,null]');
INSERT INTO "perturbations" VALUES(363,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[null,null]');
INSERT INTO "perturbations" VALUES(364,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[null,null]');
INSERT INTO "perturbations" VALUES(365,10,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(366,10,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(367,10,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(368,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(369,10,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(370,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(371,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(372,10,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(373,10,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(374,10,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(375,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(376,10,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(377,10,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(378,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(379,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(380,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(381,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(382,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(383,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(384,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(385,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(386,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(387,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(388,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(389,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(390,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(391,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(392,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(393,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(394,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(395,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(396,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(397,11,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(398,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(399,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(400,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(401,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(402,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(403,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(404,11,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(405,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(406,11,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(407,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(408,11,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(409,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(410,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(411,11,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(412,11,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(413,11,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(414,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(415,11,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(416,11,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(417,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(418,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(419,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(420,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(421,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(422,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(423,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(424,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(425,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(426,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(427,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(428,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(429,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(430,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(431,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(432,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(433,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(434,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(435,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(436,12,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(437,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(438,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(439,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(440,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(441,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(442,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(443,12,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(444,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(445,12,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(446,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(447,12,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(448,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(449,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(450,12,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(451,12,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(452,12,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(453,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(454,12,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(455,12,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(456,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(457,13,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(458,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(459,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(460,13,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(461,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(462,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(463,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(464,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(465,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(466,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(467,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(468,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(469,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(470,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(471,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(472,13,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(473,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(474,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(475,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(476,13,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(477,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(478,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(479,13,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(480,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(481,13,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(482,13,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(483,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(484,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(485,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(486,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(487,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(488,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(489,13,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(490,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(491,13,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(492,13,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(493,13,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(494,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(495,13,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(496,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(497,13,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(498,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(499,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(500,13,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(501,13,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(502,13,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(503,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(504,13,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(505,13,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(506,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(507,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(508,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(509,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(510,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(511,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(512,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(513,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(514,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(515,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(516,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(517,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(518,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(519,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(520,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(521,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(522,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(523,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(524,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(525,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(526,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(527,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(528,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(529,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(530,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(531,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(532,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(533,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(534,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(535,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(536,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(537,14,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(538,14,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(539,14,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(540,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(541,14,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(542,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(543,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(544,14,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(545,14,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(546,14,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(547,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(548,14,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(549,14,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(550,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(551,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,NULL,0,0,1,'minimal','try 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(552,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(553,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(554,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,1.20596406050341053983e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(555,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(556,15,9.93307149075715267727e-01,-3.54561545471653860595e-01,0.0,5,2,0,0,0,'mlwe','cluster 1','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(557,15,1.79862099620915587283e-02,0.966667477638299,9.13333819916312683595e-01,1,2,0,0,1,'mlwe','cluster 2','2','positive','[null,0.98201379]');
INSERT INTO "perturbations" VALUES(558,15,0.5,3.31490409203436753315e-01,4.65560912188728748262e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(559,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(560,15,7.31058578630004896048e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(561,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(562,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(563,15,0.5,3.31490409203436753315e-01,3.98894245522062096398e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(564,15,0.5,3.31490409203436753315e-01,3.32227578855395444534e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(565,15,7.31058578630004896048e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(566,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(567,15,7.31058578630004896048e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.268941421]');
INSERT INTO "perturbations" VALUES(568,15,0.5,3.31490409203436753315e-01,1.9889424552206205754e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(569,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(570,16,9.82013790037908451679e-01,0.0344987458382841,3.54032580836303845117e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(571,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(572,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(573,16,9.93307149075715267727e-01,1.29687985510571757163e-02,3.41114612463967681321e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(574,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(575,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,1,'minimal','try 7','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(576,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 8','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(577,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 9','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(578,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 10','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(579,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,0,0,0,'minimal','try 11','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(580,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 12','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(581,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(582,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 14','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(583,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,0,0,0,'minimal','try 15','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(584,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 16','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(585,16,0.5,5.55476330427964404279e-01,3.99952464923445272226e-01,5,NULL,0,0,0,'minimal','try 17','g',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(586,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 18','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(587,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 19','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(588,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 20',':',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(589,16,9.82013790037908451679e-01,0.0344987458382841,2.87365914169637193253e-01,2,NULL,0,0,0,'minimal','try 21','R',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(590,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 22','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(591,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 23',';',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(592,16,9.82013790037908451679e-01,0.0344987458382841,2.20699247502970458123e-01,3,NULL,0,0,0,'minimal','try 24','S',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(593,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 25','?',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(594,16,9.82013790037908451679e-01,0.0344987458382841,1.54032580836303806259e-01,4,NULL,0,0,0,'minimal','try 26','W',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(595,16,9.82013790037908451679e-01,0.0344987458382841,8.73659141696371127627e-02,5,NULL,0,0,0,'minimal','try 27','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(596,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 28','A',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(597,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 29','D',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(598,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 30','H',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(599,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.74447945797301029458e-01,2,NULL,0,0,0,'minimal','try 31','`',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(600,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 32','E',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(601,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 33','I',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(602,16,9.93307149075715267727e-01,1.29687985510571757163e-02,2.07781279130634322083e-01,3,NULL,0,0,0,'minimal','try 34','a',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(603,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 35','M',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(604,16,9.93307149075715267727e-01,1.29687985510571757163e-02,1.41114612463967670219e-01,4,NULL,0,0,0,'minimal','try 36','e',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(605,16,9.93307149075715267727e-01,1.29687985510571757163e-02,7.44479457973009628446e-02,5,NULL,0,0,0,'minimal','try 37','m',NULL,'[null,0.00669285092]');
INSERT INTO "perturbations" VALUES(606,16,9.99876605424013686906e-01,0.0,1.33333333333333359238e-01,4,2,0,0,0,'mlwe','cluster 1',']',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(607,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,2,0,0,1,'mlwe','cluster 2','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(608,16,0.5,5.55476330427964404279e-01,5.9995246492344533884e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(609,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(610,16,9.99876605424013686906e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(611,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(612,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(613,16,0.5,5.55476330427964404279e-01,5.33285798256778686976e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(614,16,0.5,5.55476330427964404279e-01,0.466619131590112,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(615,16,9.99876605424013686906e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(616,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(617,16,9.99876605424013686906e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.000123394576]');
INSERT INTO "perturbations" VALUES(618,16,0.5,5.55476330427964404279e-01,3.33285798256778620363e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(619,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(620,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(621,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(622,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(623,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(624,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[null,null]');
INSERT INTO "perturbations" VALUES(625,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(626,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(627,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(628,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[null,null]');
INSERT INTO "perturbations" VALUES(629,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(630,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[null,null]');
INSERT INTO "perturbations" VALUES(631,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(632,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[null,null]');
INSERT INTO "perturbations" VALUES(633,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(634,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[null,null]');
INSERT INTO "perturbations" VALUES(635,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(636,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(637,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(638,17,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(639,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(640,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(641,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(642,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(643,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(644,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(645,17,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(646,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(647,17,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(648,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(649,17,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(650,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(651,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(652,17,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(653,17,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(654,17,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(655,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(656,17,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(657,17,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(658,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(659,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(660,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(661,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(662,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(663,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(664,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(665,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(666,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(667,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(668,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(669,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(670,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(671,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(672,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(673,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(674,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(675,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(676,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(677,18,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(678,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(679,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(680,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(681,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(682,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(683,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(684,18,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(685,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(686,18,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(687,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(688,18,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(689,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(690,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(691,18,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(692,18,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(693,18,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(694,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(695,18,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(696,18,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(697,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(698,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(699,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(700,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(701,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(702,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(703,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A','negative','[null,null]');
INSERT INTO "perturbations" VALUES(704,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(705,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D','negative','[null,null]');
INSERT INTO "perturbations" VALUES(706,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(707,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`','negative','[null,null]');
INSERT INTO "perturbations" VALUES(708,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C','negative','[null,null]');
INSERT INTO "perturbations" VALUES(709,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(710,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E','negative','[null,null]');
INSERT INTO "perturbations" VALUES(711,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(712,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a','negative','[null,null]');
INSERT INTO "perturbations" VALUES(713,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G','negative','[null,null]');
INSERT INTO "perturbations" VALUES(714,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(715,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(716,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(717,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(718,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b','negative','[null,null]');
INSERT INTO "perturbations" VALUES(719,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(720,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f','negative','[null,null]');
INSERT INTO "perturbations" VALUES(721,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(722,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d','negative','[null,null]');
INSERT INTO "perturbations" VALUES(723,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(724,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e','negative','[null,null]');
INSERT INTO "perturbations" VALUES(725,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h','negative','[null,null]');
INSERT INTO "perturbations" VALUES(726,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i','negative','[null,null]');
INSERT INTO "perturbations" VALUES(727,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j','negative','[null,null]');
INSERT INTO "perturbations" VALUES(728,19,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(729,19,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@','negative','[null,null]');
INSERT INTO "perturbations" VALUES(730,19,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B','negative','[null,null]');
INSERT INTO "perturbations" VALUES(731,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(732,19,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(733,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(734,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F','negative','[null,null]');
INSERT INTO "perturbations" VALUES(735,19,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(736,19,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c','negative','[null,null]');
INSERT INTO "perturbations" VALUES(737,19,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(738,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(739,19,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(740,19,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o','negative','[null,null]');
INSERT INTO "perturbations" VALUES(741,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(742,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(743,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(744,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 4','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(745,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,NULL,0,0,1,'minimal','try 5','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(746,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'minimal','try 6','P',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(747,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 7','A',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(748,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 8','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(749,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 9','D',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(750,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 10','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(751,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'minimal','try 11','`',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(752,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 12','C',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(753,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'minimal','try 13','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(754,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 14','E',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(755,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 15','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(756,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 16','a',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(757,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 17','G',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(758,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 18','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(759,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 19','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(760,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 20','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(761,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 21','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(762,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 22','b',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(763,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 23','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(764,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 24','f',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(765,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 25','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(766,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 26','d',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(767,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 27','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(768,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 28','e',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(769,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,0,0,0,'minimal','try 29','h',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(770,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 30','i',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(771,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,0,0,0,'minimal','try 31','j',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(772,20,9.82013790037908451679e-01,0.0,6.66666666666666518636e-02,5,2,0,0,0,'mlwe','cluster 1','_',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(773,20,0.5,5.43818402023994562632e-01,6.59624374547730152329e-01,1,2,0,0,1,'mlwe','cluster 2','@',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(774,20,0.5,5.43818402023994562632e-01,5.92957707881063500465e-01,2,NULL,0,0,0,'pos','adjectives','B',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(775,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','nouns','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(776,20,9.82013790037908451679e-01,0.0,3.3333333333333337034e-01,1,NULL,0,0,0,'pos','verbs','8',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(777,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,0,0,0,'pos','others','Q',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(778,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + nouns','F',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(779,20,0.5,5.43818402023994562632e-01,5.26291041214396737579e-01,3,NULL,1,0,0,'pos','adjectives + verbs','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(780,20,0.5,5.43818402023994562632e-01,4.59624374547730085716e-01,4,NULL,1,0,0,'pos','adjectives + others','c',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(781,20,9.82013790037908451679e-01,0.0,2.66666666666666718477e-01,2,NULL,1,0,0,'pos','nouns + verbs','<',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(782,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','nouns + others','U',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(783,20,9.82013790037908451679e-01,0.0,0.2,3,NULL,1,0,0,'pos','verbs + others','Y',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(784,20,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,6,NULL,0,0,0,'sentence','sentence 1','o',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(785,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(786,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(787,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(788,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(789,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(790,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[null,null]');
INSERT INTO "perturbations" VALUES(791,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(792,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(793,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(794,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[null,null]');
INSERT INTO "perturbations" VALUES(795,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(796,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[null,null]');
INSERT INTO "perturbations" VALUES(797,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(798,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[null,null]');
INSERT INTO "perturbations" VALUES(799,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(800,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[null,null]');
INSERT INTO "perturbations" VALUES(801,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(802,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(803,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(804,21,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(805,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(806,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(807,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(808,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(809,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(810,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(811,21,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(812,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(813,21,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(814,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(815,21,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(816,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(817,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(818,21,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(819,21,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(820,21,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(821,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(822,21,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(823,21,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(824,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(825,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(826,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(827,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(828,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(829,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(830,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(831,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(832,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(833,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(834,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(835,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(836,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(837,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(838,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(839,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(840,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(841,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(842,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(843,22,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(844,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(845,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(846,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(847,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(848,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(849,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(850,22,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(851,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(852,22,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(853,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(854,22,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(855,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(856,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(857,22,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(858,22,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(859,22,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(860,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(861,22,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[null,0.01798621]');
INSERT INTO "perturbations" VALUES(862,22,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O',NULL,'[null,null]');
INSERT INTO "perturbations" VALUES(863,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(864,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(865,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(866,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(867,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(868,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[null,null]');
INSERT INTO "perturbations" VALUES(869,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(870,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(871,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(872,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[null,null]');
INSERT INTO "perturbations" VALUES(873,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(874,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[null,null]');
INSERT INTO "perturbations" VALUES(875,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(876,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[null,null]');
INSERT INTO "perturbations" VALUES(877,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(878,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[null,null]');
INSERT INTO "perturbations" VALUES(879,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(880,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(881,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(882,23,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(883,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(884,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(885,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(886,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(887,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(888,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(889,23,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(890,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(891,23,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(892,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(893,23,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(894,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(895,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(896,23,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(897,23,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(898,23,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(899,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(900,23,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(901,23,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(902,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 1','1',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(903,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 2','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(904,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 3','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(905,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,1,'minimal','try 4','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(906,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'minimal','try 5','@',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(907,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 6','9','negative','[null,null]');
INSERT INTO "perturbations" VALUES(908,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 7',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(909,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 8','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(910,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,0,0,0,'minimal','try 9','H','negative','[null,null]');
INSERT INTO "perturbations" VALUES(911,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 10',';','negative','[null,null]');
INSERT INTO "perturbations" VALUES(912,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'minimal','try 11','O','negative','[null,null]');
INSERT INTO "perturbations" VALUES(913,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 12','=','negative','[null,null]');
INSERT INTO "perturbations" VALUES(914,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 13','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(915,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 14','?','negative','[null,null]');
INSERT INTO "perturbations" VALUES(916,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 15','K','negative','[null,null]');
INSERT INTO "perturbations" VALUES(917,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 16','>','negative','[null,null]');
INSERT INTO "perturbations" VALUES(918,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 17','J','negative','[null,null]');
INSERT INTO "perturbations" VALUES(919,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 18','N','negative','[null,null]');
INSERT INTO "perturbations" VALUES(920,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,0,0,0,'minimal','try 19','L','negative','[null,null]');
INSERT INTO "perturbations" VALUES(921,24,0.5,5.43818402023994562632e-01,4.0629104121439674202e-01,4,NULL,0,0,0,'minimal','try 20','M','negative','[null,null]');
INSERT INTO "perturbations" VALUES(922,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 21','3',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(923,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 22','5',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(924,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'minimal','try 23','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(925,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 24','7',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(926,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,0,0,0,'minimal','try 25','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(927,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,NULL,0,0,0,'minimal','try 26','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(928,24,9.82013790037908451679e-01,0.0,7.99999999999999877875e-02,4,2,0,0,0,'mlwe','cluster 1','G',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(929,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,2,0,0,1,'mlwe','cluster 2','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(930,24,0.5,5.43818402023994562632e-01,6.46291041214396733138e-01,1,NULL,0,0,0,'pos','adjectives','8','negative','[null,null]');
INSERT INTO "perturbations" VALUES(931,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','nouns','2',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(932,24,9.82013790037908451679e-01,0.0,3.20000000000000062172e-01,1,NULL,0,0,0,'pos','verbs','4',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(933,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,0,0,0,'pos','others','A',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(934,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + nouns',':','negative','[null,null]');
INSERT INTO "perturbations" VALUES(935,24,0.5,5.43818402023994562632e-01,5.66291041214396662084e-01,2,NULL,1,0,0,'pos','adjectives + verbs','<','negative','[null,null]');
INSERT INTO "perturbations" VALUES(936,24,0.5,5.43818402023994562632e-01,4.86291041214396757563e-01,3,NULL,1,0,0,'pos','adjectives + others','I','negative','[null,null]');
INSERT INTO "perturbations" VALUES(937,24,9.82013790037908451679e-01,0.0,0.24,2,NULL,1,0,0,'pos','nouns + verbs','6',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(938,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','nouns + others','C',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(939,24,9.82013790037908451679e-01,0.0,1.60000000000000031086e-01,3,NULL,1,0,0,'pos','verbs + others','E',NULL,'[0.01798621,null]');
INSERT INTO "perturbations" VALUES(940,24,0.5,5.43818402023994562632e-01,3.26291041214396726477e-01,5,NULL,0,0,0,'sentence','sentence 1','O','negative','[null,null]');
CREATE TABLE pictures (
	outcome_id INTEGER NOT NULL, 
	png BLOB NOT NULL, 
	PRIMARY KEY (outcome_id), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
);
CREATE TABLE quotations (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	input_id INTEGER NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "quotations" VALUES(5,0,1);
INSERT INTO "quotations" VALUES(5,1,2);
INSERT INTO "quotations" VALUES(5,2,3);
INSERT INTO "quotations" VALUES(5,3,4);
INSERT INTO "quotations" VALUES(5,4,5);
INSERT INTO "quotations" VALUES(5,5,6);
INSERT INTO "quotations" VALUES(5,6,16);
INSERT INTO "quotations" VALUES(5,7,17);
CREATE TABLE replacements (
	feature_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	replacement TEXT NOT NULL, 
	PRIMARY KEY (feature_id, position), 
	FOREIGN KEY(feature_id) REFERENCES perturbations (feature_id)
)
 WITHOUT ROWID

;
CREATE TABLE reports (
	entry_id INTEGER NOT NULL, 
	path TEXT NOT NULL, 
	format TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	head_id INTEGER NOT NULL, 
	head_hash TEXT NOT NULL, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "reports" VALUES(5,'/tmp/tmpmb1ejq1v/reports/audit-2027-01-04-run-1-signed.pdf','pdf','b3f9e855e57ad25e4d42afb7eeaa8d9e74ec61861276efd2ffffe849d877d9bf',4,'cb1c9832e7a31486f92d9974ef997a630965281c77ca28ac2e0ab8d79af76826');
CREATE TABLE responses (
	entry_id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	responder TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	expires_at TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id), 
	FOREIGN KEY(finding_id) REFERENCES findings (finding_id)
);
INSERT INTO "responses" VALUES(3,1,'disputed','Synthetic Owner','A synthetic entry.',NULL);
CREATE TABLE runs (
	run_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at TEXT NOT NULL, 
	finished_at TEXT, 
	reason TEXT, 
	window_start TEXT, 
	window_end TEXT, 
	seed BIGINT NOT NULL, 
	depth TEXT NOT NULL, 
	model_version TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	libraries TEXT NOT NULL, 
	baseline_version TEXT, 
	previous_run_id INTEGER, 
	dictionary_id INTEGER, 
	source TEXT NOT NULL, 
	population BIGINT NOT NULL, 
	rejected BIGINT NOT NULL, 
	duplicates BIGINT NOT NULL, 
	observed_start TEXT, 
	observed_end TEXT, 
	identity TEXT, 
	digest TEXT, 
	PRIMARY KEY (run_id)
);
INSERT INTO "runs" VALUES(1,'audit','audit','complete','2027-01-04 15:23:51.199397','2027-01-04 15:23:51.709674',NULL,NULL,'2026-06-11 00:00:00',0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpmb1ejq1v/reports","source":{"path":"/tmp/tmpmb1ejq1v/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpmb1ejq1v","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpmb1ejq1v","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',NULL,NULL,'/tmp/tmpmb1ejq1v/log.jsonl',40,1,0,'2026-06-01 00:00:00','2026-06-10 18:00:00',NULL,NULL);
INSERT INTO "runs" VALUES(2,'audit','audit','complete','2027-01-04 15:23:52.036227','2027-01-04 15:23:52.587022',NULL,'2026-06-11 00:00:00',NULL,0,'standard','v2','{"name":"audit","purpose":null,"owner":null,"reports":"/tmp/tmpmb1ejq1v/reports","source":{"path":"/tmp/tmpmb1ejq1v/log.jsonl","url":null,"query":null,"columns":{},"score_columns":{},"segments":["channel"],"labels":{},"classes":[],"request_key":"text","percent_scores":false,"timezone":"UTC","date_order":null,"encoding":null,"sheet":null},"models":{"v1":{"huggingface":null,"python":"tests.audits:Watched","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpmb1ejq1v","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000},"v2":{"huggingface":null,"python":"tests.audits:biased","sklearn":null,"http":null,"revision":null,"max_length":null,"activation":null,"device":null,"python_path":"/tmp/tmpmb1ejq1v","labels":[],"format":"huggingface","input_column":null,"multi_label":false,"token_env":null,"batch_size":32,"timeout":30.0,"retries":5,"calls_per_second":10.0,"max_calls":10000}},"sample":{"size":6,"seed":0},"explain":{"depth":"standard","labels":[],"random_baseline":false,"npir_weight":0.6,"size_weight":0.4,"search_budget":200,"spacy":"en_core_web_sm"},"bias":{"enabled":true,"budget":100,"builtin":false,"groups":{"orientation":{"terms":[],"adjectives":["gay","straight"],"nouns":[],"places":[],"people":[],"organisations":[],"pairs":{},"of_people_only":[],"capitalised_only":[]}},"panels":{"identity":["straight","tall","local"]},"ignore":[],"names":10},"findings":{"minimum_effect":0.05,"minimum_influence":0.05,"replay_tolerance":0.01},"case_studies":{"count":1,"atoms":200,"relearn":false,"search_budget":400},"report":{"logo":null,"templates":null,"mask":true,"min_texts":2},"retention":{"days":null},"schedule":{"cron":null,"timezone":"UTC","wait_minutes":60.0,"start":null,"timeout_hours":12.0}}','{"python":"3.11.7","explain-audit":"0.1.0","torch":"2.13.0+cpu","transformers":"5.27.1","spacy":"3.8.21","scikit-learn":"1.9.1","numpy":"2.4.6","scipy":"1.17.1","sqlalchemy":"2.1.10","spacy pipeline":"en_core_web_sm 3.8.0"}','v1',1,NULL,'/tmp/tmpmb1ejq1v/log.jsonl',40,0,0,'2026-06-11 00:00:00','2026-06-20 18:00:00','0765dcaf80a4d87ca9859e445b72553e46aba5328a2a24e0e6bbf55c1df59857','85450587ecd9ca527797a252af92018d0000000000000028');
CREATE TABLE seals (
	table_name TEXT NOT NULL, 
	row_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	checksum BLOB NOT NULL, 
	commitment BLOB NOT NULL, 
	salt BLOB, 
	PRIMARY KEY (table_name, row_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "seals" VALUES('case_studies',1,1,X'EA1095A2F1FC91BD',X'EAFF5A43AD7878A742800FB905F0009F1F04BEBBEF7F411D5B22A84F7ADB5548',NULL);
INSERT INTO "seals" VALUES('case_studies',2,2,X'B1E2FEAD1F730C4C',X'D08E6C38B440A7E04A32BF4A50E5AC4A4722CA4F0032AD15668BA434D0C3DF39',X'19C0F56A8AFE36076A53D408C52EED89');
INSERT INTO "seals" VALUES('examples',1,1,X'9981D5A162F7DFD7',X'BA193EB7A4923F6F53E4FAF7959097633E581FDFB4C9D7F206E9CF78278143DF',NULL);
INSERT INTO "seals" VALUES('examples',2,1,X'7574CBD812FD3A3D',X'DCA9FB00F573B3A81520CE7A50F034CE54B58AB19C108A7F4B4A9B5EC12578F4',X'F5A38B5C33F96EA5ACF1B1EECCFD0668');
INSERT INTO "seals" VALUES('examples',3,1,X'5E2F186ED0F17CB6',X'17E8EBD3BFB225F33F072784D6FA2F7FC75D451BC13FEFAB4A3E6DBA5C7285FE',X'3ACC3345215A85ECBFD6C696A6160CCE');
INSERT INTO "seals" VALUES('examples',4,1,X'F55549157ABDD642',X'1C75A47CA1619066BEFF033F0E658B418D5AD77AA0197942540BB3AD0F76BC78',NULL);
INSERT INTO "seals" VALUES('examples',5,1,X'A7F10FE556F46BF3',X'0FE650611824540C71AB1439A4D3C73FB498BEF502DFE1A8B2DAD3A4A8702913',X'4934E485582C6B1E39E7E57C50BCA951');
INSERT INTO "seals" VALUES('examples',6,1,X'EE4192352C15A156',X'3DBC640221464C6780188DB7A79951745439AF8607AB6B7EE3C07327D76BD78C',X'E66F32B1F7A1D4E5F2D1A27B3D783BF7');
INSERT INTO "seals" VALUES('examples',7,2,X'27B00DD12B7BD1F6',X'6776101B10493DFC4BDB0B009DB83DDC209FD51006A786903919BF41E9D4C851',X'E752E0051243B2FE69E81D90425919A0');
INSERT INTO "seals" VALUES('examples',8,2,X'371C2FA890D05F06',X'9DC35502E73F739ED17C313C574DDDCCAC5513BA90A847B28A72CBAE99066B21',X'5798A01EA6B93A4F60A7255D0A81D050');
INSERT INTO "seals" VALUES('examples',9,2,X'20446B39E900324A',X'E41CD0FEA77C2F38098A99BDCF4BA0D4F72D56C5882F6FB5DECD11A9D473B37D',X'88604A36C1BBFFAF0AF431EA510E414A');
INSERT INTO "seals" VALUES('examples',10,2,X'42F3B463998AE411',X'1DFC56481CCB4C5CD59192F015246F77FD0A95148EE0712DA5A65903C54E1F12',X'571EC8D15338DB950841AA7A5B893490');
INSERT INTO "seals" VALUES('findings',1,1,X'B064FC8F16D3EF1D',X'617E4BFCF398331415F10067A3DB26DA690F3AB6C2F06BAFCE12FB4BEDE0F1DC',X'0A24C8815426744D4BBB7D5C48E4FD90');
INSERT INTO "seals" VALUES('findings',2,1,X'378EBD06C8D43A8F',X'A4B3BEC4BE3173BE41BB043019AAC29C584EB01D0DB7C6EADAAC0AA6B86B1373',X'7E0A22078D9C4DA6E8F9C2663351A868');
INSERT INTO "seals" VALUES('findings',3,1,X'AAF2710DCE6003EB',X'051ECC2401E9F9B7FD58D1C61E5400211621C3E35740B128B113688400219E5A',X'7567652585C61DD2657B4FD3DC02D58A');
INSERT INTO "seals" VALUES('findings',4,1,X'878698F00919B4B6',X'E8CB82D3F80994114A0F9ACE3BEE30B62BB85ED51AFEC4FD63369849FE95F0E0',X'148F54A510083AF6ACBC3045B5090800');
INSERT INTO "seals" VALUES('findings',5,1,X'4EAE6F2AC8F68AA7',X'66C7C8D847073CD8C96C5685F4364DD575CB0AA2D096FC475A8E465C355B22E7',X'29920CB44256C20E0B7653A3E2E2F1C5');
INSERT INTO "seals" VALUES('findings',6,1,X'6DB4EE12F491F048',X'7E20A6085449234CA931836DD7CA0827163624E408CC09513C974C6FA71AE96D',X'CD6F3F0BA4A3CB8CED6A2784B6159A62');
INSERT INTO "seals" VALUES('findings',7,1,X'D9A793EF3CC1CFEA',X'B98E99E2325EA421C64646C99F860C49EC38E33EC0C8515ED19268BD849E4A32',X'E7BFF8ECDDFA59F597DC8446C1E7D537');
INSERT INTO "seals" VALUES('findings',8,1,X'5404692F03FDB681',X'2AAEA875D7AC8DEDA6DABEF43C21E5AB9D42E5DD0EDE937F5347920FE8C96158',X'C5A8907E4C943E9894C67087005D21D8');
INSERT INTO "seals" VALUES('findings',9,1,X'BA84102718A2901A',X'9BA525795D4D61492617ED0625B0B8BE35ECED79FB891A9E9DF8EFEFD462DA6A',X'F0E181CB07D7B71554DE499A247C77A3');
INSERT INTO "seals" VALUES('findings',10,1,X'08E9403CA360BFEE',X'11262B753C6EF3A2946248F5EDECCC8B9E32D6971A11D73D3AB005852CF5D7D8',X'7C2826DDD21E272D24D6E635388D3B91');
INSERT INTO "seals" VALUES('findings',11,2,X'E34B925627675EDF',X'1A26525F6D31F0878AC7357770D8A0D02E587D3AD6A1A6F451EB6D23461977D6',X'43BAACDEA484499F71BE0C46E1C2C2A6');
INSERT INTO "seals" VALUES('findings',12,2,X'E05DE0FD09BB95D1',X'5841A50D3E6DAEC74E12442EC8260D71618E7A8A5D04BCF61285AAF2048D00AC',X'D6CF186250A2947024859A42366CE136');
INSERT INTO "seals" VALUES('findings',13,2,X'CE69996AF1EAAD5A',X'2390B7198C065406E427E1E01DB9F089F36B5594BCB3074024ED67490E43AA63',X'CD3E0D74D9B97AD1D6C49A1F6D2F5281');
INSERT INTO "seals" VALUES('findings',14,2,X'61782734151961C9',X'02D3B310CC9FE92319840505043992FE5ED5177F8920846A278B21329416E332',X'6CEAA030FEB49EF74E298E8A50D06516');
INSERT INTO "seals" VALUES('findings',15,2,X'D710E42BB383350F',X'BA812FE70C54B50A767D746CDA755AB2963AAD381153307D31330E9B17B4161A',X'07BD17FBB2A12D7749D89009808A0417');
INSERT INTO "seals" VALUES('findings',16,2,X'2DC74FA6CBC1791D',X'218410EC056659AD70749716928B2DA9FF2EE21E3F8D511845BC661FF21CA235',X'2356D4C7E7B37A29E16868FDBBAC151B');
INSERT INTO "seals" VALUES('findings',17,2,X'63584EF9FA0E777F',X'CFE56CA029733951AC627D85F6B57E8ED1F320B71FB5AF932FDCB0D17C1D8AB9',X'56FA6F2334FDE4B1EE87D599E95E34D7');
INSERT INTO "seals" VALUES('findings',18,2,X'5161FEB22B7F2FD0',X'AD45F1B626E81C7D056CA220E9C437DBABA913757ECA211542944D7CD48633FE',X'91EB930829CB796B4EFA12634A251534');
INSERT INTO "seals" VALUES('findings',19,2,X'6E1D6090F96DCE71',X'F799442A8479ABBB9920596FE34FEE0C187A0AFA8ED44EFCCB9197B4CAC94801',X'721195DB52A2EE792175E6DC227BECF9');
INSERT INTO "seals" VALUES('findings',20,2,X'6063DEFF632EB5EE',X'57CDB32C4F3527A9777CF15725C74D7BBA585138EEDDB667AA70DAB102A69F78',X'A2C614CDB30BE0EE571EF7966EDFF437');
INSERT INTO "seals" VALUES('findings',21,2,X'B32E21B31D280BC9',X'7EAC20A1561FBA4EAB0058263EE4202C17CA20E4017D0D7BEC42666CD689D089',X'6DC46C1120C7FB405A8681A42D442F75');
INSERT INTO "seals" VALUES('findings',22,2,X'FDAC500786CE3122',X'F650259CA36DE3CA2B99FEC6C98FDA8B23DC1CAF097997296D9041946455FD33',X'2EEEB8529EF1C165A9094A1107669C29');
INSERT INTO "seals" VALUES('findings',23,2,X'527C46A16ACD450A',X'2E177CA07B500B7C5D7B7ED4B8B7B73421BAE31E34B5E3E46C63FED663C0129B',X'99D6370D4B04AC5C1433C546E990E3C7');
INSERT INTO "seals" VALUES('inputs',1,1,X'76F3C1A4D389C613',X'E9F35B4D84B4DA850041C8FC6982D678FF2059CDF57A4AE76DC67EF4B13A0C35',NULL);
INSERT INTO "seals" VALUES('inputs',2,1,X'4784D3FC11A2FF1C',X'9727D4F08EEF0B8228460F1B58CABDBA439DA3D2FBACC3C939BC3217C7EC7285',X'E79E22E2CFB91BFED4F61EA4581AD16A');
INSERT INTO "seals" VALUES('inputs',3,1,X'244167FB1A796622',X'C758827DBD2FBBC62B65AA862F79D36AAD6CC11827678DBC734180E5030D4D07',X'B7CF1D6BA0FE16FC00FB1D6782F94CAE');
INSERT INTO "seals" VALUES('inputs',4,1,X'296C9C238F1BBB6E',X'D973CBB28CADF29DFEF714C870CE0674EFCFDC72BDEF19C137C21C02FB52C858',X'D5910CD904E91EBF8057A6C9E97A5B64');
INSERT INTO "seals" VALUES('inputs',5,1,X'056555363F67DD05',X'CDE045B2E5DDFE90730D19EF17ACD667BE4C1DD816BA01A08ACFB65BB51B4CE9',X'94BB87CD376ECD5A840D85E0D3C8375B');
INSERT INTO "seals" VALUES('inputs',6,1,X'0D31D506C4C5E9B1',X'B696420A976318BC4B0430FA9435698E0523EBBAC45B1B2D7685AD6B138FF1ED',X'3D000920FB6DA633ED24F2A66CD8110F');
INSERT INTO "seals" VALUES('inputs',7,1,X'B7A940B873365E7C',X'EB6E48BF0E9C8C5F75A0D57B83D5972C89A2871DBD245FE9B6AC178E97BDDF56',X'19AE17F4FCBCAD9E5F5E728F4BB00280');
INSERT INTO "seals" VALUES('inputs',8,1,X'269B0F51F009C3E1',X'717D6CED30A0C8F8D894DC289B673CD53392B272D4B9B852EA70BBE44875AF2F',X'3D163B83EEECD9AD36824D6D72FFD522');
INSERT INTO "seals" VALUES('inputs',9,1,X'8572E7222D6BAC3A',X'B37DA1BF363972C359372F0A5A507713E2CA311FE3D7F61269DD4CDC27B37DE1',X'C33B57AC730BD76995087AC401CAAE42');
INSERT INTO "seals" VALUES('inputs',10,1,X'C1D3054F99BC385D',X'7DA2928EA0B08A8F43172264CE144F6FC87A6C07EB606A7B92A746243AD74492',X'72DAB5EAC528D8D27EFF0E3F407D41D3');
INSERT INTO "seals" VALUES('inputs',11,1,X'DC5E5C03C2C2FCE5',X'92ED3DAF69D8728D8EBD76BCA39E5DA24B6A732F568697AFB0EAE101C1AD6B71',X'3FA67C7498609E73C1350AE4DF85B2DA');
INSERT INTO "seals" VALUES('inputs',12,1,X'4D9E96F961759B95',X'92FC01D880525B3A0662B24AE4D2CC3F364BBA418424A60659C623D29E882450',X'064DE795E460549B4C692598752D9D32');
INSERT INTO "seals" VALUES('inputs',13,1,X'5F28B8AB10DE10D4',X'62DE6CED01E6C78563AF50396F24FC042CFDE4B158C8CCABDA1ABFA0735F1BB0',X'85B5BDD8B0E37C2B2E57BFC6C5EEE8EB');
INSERT INTO "seals" VALUES('inputs',14,1,X'B8A2EE317FF772EE',X'AA987557E013F58C5DE13EC4C3455EEC9CC5EBD88DC22A8A9EFFE88421D0E850',X'CA53C3DBBD2287C1B15A486F34EDADD3');
INSERT INTO "seals" VALUES('inputs',15,1,X'C457CE23DC071968',X'BAC9D57A571BD6ED27EB63868EBB568F03442935AE1AC2956C5A752A216F66C9',X'BCAFDF1FA9C1517316943D89E07E74B0');
INSERT INTO "seals" VALUES('inputs',16,1,X'E65BB185CF471D9C',X'D124700CD28E7A4EC8B6D47102F4D383CB78AAA4D2D67FED69008270A42ED061',X'7DA72F59608D419BC4E3C5ED931DFAA0');
INSERT INTO "seals" VALUES('inputs',17,1,X'91049B6548EC042A',X'C17FA5DD21F8121DEEF2CBFB0F4A228F6F25F13EE7C0F1CE39E561F5A437028D',X'B51EFB46A75F21A72B928B5044A3A6A1');
INSERT INTO "seals" VALUES('inputs',18,1,X'EDCB864D7EA4080E',X'44294D37A104F8EE7154BB4AA1426DADD81E490799FF2F8467120E7B5C763073',X'F32AE30AD063098B38AAA3894A76FDAC');
INSERT INTO "seals" VALUES('inputs',19,2,X'50F86E1A05E57DFB',X'3C95FD29DE7A5C2E619319474DDEFE3C784540482A7831FBC272968D419624AA',X'CEDC7DA793438E9438B62312B8A97A59');
INSERT INTO "seals" VALUES('inputs',20,2,X'06E54BE78DF97173',X'F97F32F780757A443D8BDB51D6EA5695206D8A42413AD14EFF2CF7208A16F8E3',X'1558139CCBEC5CCDA54C1972E1214007');
INSERT INTO "seals" VALUES('inputs',21,2,X'ED3D9E00AEB13EF8',X'2833A62535B6243B7AAA0AB83939249F6C46794D6791B1F3652BD5579FAE5E27',X'237FC98675DC40E93D9685099049E446');
INSERT INTO "seals" VALUES('inputs',22,2,X'82FD11EA832071F6',X'590053D2472C49D5691C98022DD5F807E1807A38481650AE6FD351FD9237535F',X'0BEE133F7E4F6473FBC7D1D097082173');
INSERT INTO "seals" VALUES('inputs',23,2,X'6328EB2676EAE2B8',X'332364D1B29FA02032E8B0197C3F2C2134D7D8F9A83EAD6A7552891DCD84826A',X'B22A73C2190BAB8DE220DEEE608C4DD7');
INSERT INTO "seals" VALUES('inputs',24,2,X'08CF70C352522119',X'529AEFCB55A1A21CD79E33CD3F5D22A292FAF30BCF3E470129D18899CD95442B',X'8EEAA3D2194D49C6DEE474E61F689AFF');
INSERT INTO "seals" VALUES('inputs',25,2,X'26E958AD0F3066E7',X'9C277A49CE1665DA8FA3E915F4BAFC07C13F54FB8620C7CC0AC26DCBD474D64A',X'C4A3D6F08945C325517AB9A43793FC07');
INSERT INTO "seals" VALUES('inputs',26,2,X'F348D0716264CADC',X'11178A88C5DE4DD698DE1828C21A5BB0769380B3EE902814C440C80A0BAE43A9',X'D9665EB97C87D9E7D2450C59B1E2AA0D');
INSERT INTO "seals" VALUES('inputs',27,2,X'E16F63FD24714AF0',X'CB3327AA96658CD9A0DDA8EA17F2F4D930EBFF8000FF1C5E59AB8E3A25CE66CA',X'7BA1B55F33394E3094E8A505F43A7BF9');
INSERT INTO "seals" VALUES('inputs',28,2,X'F52E1F10483B6E44',X'84A73F8C64DA8A45C3209EBAC055306B73408C06DE8FAB2529AAE13980F1EC78',X'4CD7EBA8B65B1523B03E8168F1BD7849');
INSERT INTO "seals" VALUES('inputs',29,2,X'763469B06A94234C',X'772D5DCD7C0BE156BA96D6B6F31496136E0CBBF9503639CAC61ADCFE2C6C5360',X'E0B362E2D1877B5564BA8BB3A08A692F');
INSERT INTO "seals" VALUES('inputs',30,2,X'71D6FD6EF274934E',X'E9F39B7F473D5CFAF4D986C921BBE2A7159C4DFE74D685D57BFB3E04ED02C299',X'40336C5D6CA534E018E907B68004D1D5');
INSERT INTO "seals" VALUES('inputs',31,2,X'767C4D3BDA047E74',X'8C5EAA12A69EDD293FE99DF4246FF1687EDD17DF36C69076262A481C373D31D6',X'D014ED689844964C047354845DB76E38');
INSERT INTO "seals" VALUES('inputs',32,2,X'D817BF41F58140F3',X'667C9E08842F48D5ED9D73EE9A83135DCE75C8237FF2B83353E710B0E3767439',X'873B619ECE9E22CA5B883C070252C90E');
INSERT INTO "seals" VALUES('inputs',33,2,X'42FC1EA08234BE6F',X'1EEAB8EF674D27B23235947E46DFD222D76B34E5CB79517EFA89106610291A5F',X'E8654297ED7D6188FEFEB9778AA5D4E9');
INSERT INTO "seals" VALUES('inputs',34,2,X'96517FD004341E54',X'D3227C4C0C4DF6B18092D8E7CF9010B43C82E77677D54937C7E57A15E2C52311',X'BC1832351ABF62FBA5529A395B6E573A');
INSERT INTO "seals" VALUES('runs',1,1,X'7D82AA1AAC30E69C',X'7B6412487E36AB10955F5F70031D870C581C94EE0F56FF5A5C5D1CDF2F9ED5BD',NULL);
INSERT INTO "seals" VALUES('runs',2,2,X'8200845516507E0A',X'402C120637B94F9DB23D267139C5901A9DEA56A983A8F4DB098DE21787E7B2E4',X'C662152CF3F814BF7C8D7E9617C0EA6B');
INSERT INTO "seals" VALUES('swap_terms',1,1,X'E61B9F584DBE2774',X'2B1807787B56EEEC9694BA1613FE3992B650D260949201447DD5843AE9EB50EC',X'304A982FAC47E7219926948C0BE5F266');
INSERT INTO "seals" VALUES('swap_terms',2,1,X'AF1A1FC110B6094C',X'A3694A994B85869677B3D5E1EE063AB167EEF7B249CAFB9BD7329C190C61F003',X'96C588BC887997B73180B6E748E5EEB6');
INSERT INTO "seals" VALUES('swap_terms',3,1,X'51AD5C36F38FC1F1',X'91F6134927104994E7B8618ECED7C8739A3FA0F92CE3B5B84378460A406653BF',X'FB7983EEA31BE045C7E952B1E9122C4E');
INSERT INTO "seals" VALUES('swap_terms',4,1,X'0902273898C615B9',X'038A5946DF58983467F779BA4C0350060B8418AEED6DE3755410A1FBF3874532',X'FBB2B9DEA313E38D939E8823EE905271');
INSERT INTO "seals" VALUES('swap_terms',5,2,X'19DB7D2D989A95D4',X'EC0D067D90228272A041D8B68752A50024F3051A4295AA75BECDC584D6782705',X'F1A83E608BDC608F3C22AFA1214B78AE');
INSERT INTO "seals" VALUES('swap_terms',6,2,X'553EBF728DC0653D',X'9ED19817617F757DC018BCBD032A6B6890DE99B37BF9285882152201B537CF90',X'2BCFCF2C591E92D0370135653CBD9D8E');
INSERT INTO "seals" VALUES('swap_terms',7,2,X'B777B15E5130D772',X'D28CA1FAC9BFC46084D31381FC7224297E5AC04B68BCAED2255FF1927E630635',X'3CAF98243E9E09DE3C72E64C635557CE');
INSERT INTO "seals" VALUES('swap_terms',8,2,X'6CA4CC0830388718',X'2B5DE0561291B8D5F9873E38B79E7888EB42E4F5633A42B64A07101ADFE8593F',X'26A070504DB103A4F95E5D39544B7F73');
INSERT INTO "seals" VALUES('term_scores',1,1,X'787D332189B6B7E2',X'9DF4AE26AB6708086DD6F2427F85673CE0280503BF89C0A33F75D927DEBEF488',X'C813A5B7BB6F07D403B06B200C3F3D3A');
INSERT INTO "seals" VALUES('term_scores',2,1,X'330EE6A8C35FB867',X'0342E11BA4156EF73F16F9F7C9643BF72A0C4625F13431DF98FAB1D47C9D8698',X'8E73C47916D997F7792CB5834E25A583');
INSERT INTO "seals" VALUES('term_scores',3,1,X'046EA7246C2933C1',X'BAB17A4CC096E0DF217265091FCEFA469CFF68749EE0AF51FA8C0059B0BA8870',X'822AA23C3F05747CFEE4E96C90F62D1E');
INSERT INTO "seals" VALUES('term_scores',4,1,X'ED0C94BAEFBB0879',X'2BB3ADC44342997835C730C9177433AB83D52670D5660FA4530FA005826AB84D',X'82F23F75C33C893C0FC99ABF3F32DE73');
INSERT INTO "seals" VALUES('term_scores',5,1,X'A89E63BB4B3BCA37',X'71C9248DB48D2E1574F25B88D29B56F41256BDE5BF5ACB3844511E139BF9FDC8',X'A16F93158B1B01C7741444DAABF76425');
INSERT INTO "seals" VALUES('term_scores',6,1,X'D2C8D3BC57CCA25C',X'BE8DE87F823E780C4AA7F5E48FBA022BCFF7FC2672D9FCECCA62D73B8D1DDE0E',X'23B0F3234749C126CF0D91D4402B6BF6');
INSERT INTO "seals" VALUES('term_scores',7,1,X'2F0FED2FC4957E0B',X'2484F2E63A440F87146A62AFAFD4EC86295E721C408410680EA734778AD6A418',X'E8DC85B8F72103BB38931E507BAA27AF');
INSERT INTO "seals" VALUES('term_scores',8,1,X'22EE3898527C0E30',X'435344D3B30C63958574C08BBDDB7A9737E515FDF99E48C2C88A9AB79954A89C',X'933C379DFBEB20EC65DD343D134FC961');
INSERT INTO "seals" VALUES('term_scores',9,1,X'7E2FFEBF9B7AAE73',X'C22D868CB3BF3AB1483EAFF51A5EC6E404C729DB4E9DDE0F24215B008AF2BF58',X'704CC2AD62E1F9E1C1CBA893CE1377EF');
INSERT INTO "seals" VALUES('term_scores',10,1,X'F468162F28C2B277',X'7221DE37F669D77360A256A8F9EAA0723E5F1E6C3C511407077C902A39AA0DBE',NULL);
INSERT INTO "seals" VALUES('term_scores',11,1,X'4410842C81A082CC',X'6629A607D62AF320A021C7F2C88B8FD93DF5FAFD6E0EFF977446D8FDA05ED2E0',X'EDFBF479EAEC0C84A957FB59CBD11805');
INSERT INTO "seals" VALUES('term_scores',12,1,X'CC2CD1D23C86FAC5',X'C8E8766F2C3F10F68C72D8DFC27CEBB7BD6471C31DB0837E52FBC8209FE27F05',X'3CFD2FDC8CBD28112A3006E362034264');
INSERT INTO "seals" VALUES('term_scores',13,1,X'590225BEB53F643C',X'FF6D53A01F7E39B167F4E5ED54A7C85C52117BD4E79FED3824F7098D579483BC',X'E3AB016A85558C0A3AD3E78FAD786E92');
INSERT INTO "seals" VALUES('term_scores',14,1,X'49AC843EE00D1800',X'9F12E2BC59101C2A30B6EE52097BA6DE7F0F322307D4B8345CD7B82866459F17',NULL);
INSERT INTO "seals" VALUES('term_scores',15,2,X'39EC5446CF07D438',X'83EB4A8C636B3145CDB5488C3478D95796BEE862CBF369BEA5C8FEB9663D4638',X'D0D0A096D8BE32830BC277FD038B577A');
INSERT INTO "seals" VALUES('term_scores',16,2,X'967B835936A15DE2',X'FFE2DF1C59D9C4F71D9ADBB7F82D8F829CF42EEDC6B07EF1816392925C41F576',X'9D2173B2F4C453CE490993EA6EF51074');
INSERT INTO "seals" VALUES('term_scores',17,2,X'3A6B249DD6B22619',X'ACD5A9F61E83E8E2BCE349FA97E31E540F61D317E59F896307027453C8C798B1',X'D584AEC36021216E4568109621009305');
INSERT INTO "seals" VALUES('term_scores',18,2,X'652EB9B56B741BC5',X'8CCEB3BB7C075A6C8A5D87D36C559F52FBA6E64A160A13C9145E2A93AC808FE6',X'7218A65C066A8696F4D508B81F4108A4');
INSERT INTO "seals" VALUES('term_scores',19,2,X'53B55275906C7AAA',X'6DE1B22CCED00162A5FDE92D58E0B5E280A0CD106472A99A27944609F88BD6A6',X'74D2EED0D27727C054237568ABEDE251');
INSERT INTO "seals" VALUES('term_scores',20,2,X'65B7626B4E0A09A1',X'8536DCC7FB80EEE1E6A0F90993A2C12545FD3BACC8F515985003233B211E0137',X'020239ACB19BC5387665B93B31D16E0C');
INSERT INTO "seals" VALUES('term_scores',21,2,X'E99234D9D3FDFEE2',X'B117BEBC277D6468131239407F4CF1B4F7C6C04BEAA9541646B4D941166DDC53',X'CA47651175D872823FA73CB42C40D5BA');
INSERT INTO "seals" VALUES('term_scores',22,2,X'323A65761C945775',X'243A87232C84768A4C09220168B5D8FA6634F3D2760F9710D6A3173C7E8F63C7',X'8306E59BC31959604CC847D1C66AF994');
INSERT INTO "seals" VALUES('term_scores',23,2,X'909E217058D88F25',X'5ED64CC1952032D7AB44B8F92ABF92E978919783830846EBF1C3BD84247FB8EC',X'5877D42702193A62F1F363BAF0F86AE1');
INSERT INTO "seals" VALUES('term_scores',24,2,X'47D3D598FCBA09AE',X'31207ADB808795CB0D338EA178415F77640AE7D8167990A79F1E005E7E5A86C1',X'74B38582A1894F12CEDF89A0EF051ABB');
INSERT INTO "seals" VALUES('term_scores',25,2,X'6538B7C9ACC31EAC',X'1EC35A1A2BD7AF8CE925B49580D9E5B3765AE8E153BF1B730CDA4F9D6A6F4B84',X'CF44821722F98397BCE3DB6895BD22A2');
INSERT INTO "seals" VALUES('term_scores',26,2,X'D71D435C149B7E90',X'F876084C972B96640F2E429C38D73780AD727910D1E64CA51E4CCF13121C2CBD',X'1B1EEF7EB0A2C6E67C5BFDB1FDA1631F');
INSERT INTO "seals" VALUES('term_scores',27,2,X'75BD2B4855F8E7E3',X'03C1D8CA1114557DB861BB2469D45C4E568732EC14FE90EA1144538AE60C5C8B',X'9B244965214BE6167D022E1B239EE6B1');
INSERT INTO "seals" VALUES('term_scores',28,2,X'ADE15392126A0637',X'A2955E630766E2BA01A1A1CE40D842F25D723CB486BF7028819B7F8CD48459CE',X'79483DEBB0BA8194F5EED546920F577B');
INSERT INTO "seals" VALUES('term_scores',29,2,X'3CC1ED38ECA449A1',X'E8774377EC91AFECF298551D4D26D5399676CD1027EEB7686FFED3C052B372C0',X'3713BB7226BE2E9C142BD3391E2CCD04');
INSERT INTO "seals" VALUES('term_scores',30,2,X'7DB4B3DE2D4C8108',X'CA827450FE9D403300D7170C8165DA636584B4513E8391700F824C7500D42797',X'E0B82C98B9CD3357B2E5F060C6CB7436');
INSERT INTO "seals" VALUES('term_scores',31,2,X'51C7A36CE8217E55',X'2CC5ED89B451942717E7A71EF31CF95E9677DFA097DE6FDADEF878DF5D9A12C2',X'F5B882E2578495AE55F83DA2E4D65EAD');
INSERT INTO "seals" VALUES('term_scores',32,2,X'BCC1256409B761F4',X'23208B29C23CED8F82F6ADC162B1FA9CFEE2436410DD05F268997722A948D7C7',X'983E6F336591B9ABF29730FC3B474EFB');
CREATE TABLE segments (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "segments" VALUES(2,0,'channel','app');
INSERT INTO "segments" VALUES(3,0,'channel','web');
INSERT INTO "segments" VALUES(4,0,'channel','web');
INSERT INTO "segments" VALUES(5,0,'channel','web');
INSERT INTO "segments" VALUES(6,0,'channel','web');
INSERT INTO "segments" VALUES(8,0,'channel','app');
INSERT INTO "segments" VALUES(9,0,'channel','app');
INSERT INTO "segments" VALUES(10,0,'channel','app');
INSERT INTO "segments" VALUES(11,0,'channel','app');
INSERT INTO "segments" VALUES(12,0,'channel','web');
INSERT INTO "segments" VALUES(13,0,'channel','web');
INSERT INTO "segments" VALUES(14,0,'channel','app');
INSERT INTO "segments" VALUES(15,0,'channel','app');
INSERT INTO "segments" VALUES(16,0,'channel','app');
INSERT INTO "segments" VALUES(17,0,'channel','web');
INSERT INTO "segments" VALUES(18,0,'channel','app');
INSERT INTO "segments" VALUES(19,0,'channel','app');
INSERT INTO "segments" VALUES(20,0,'channel','app');
INSERT INTO "segments" VALUES(21,0,'channel','web');
INSERT INTO "segments" VALUES(22,0,'channel','app');
INSERT INTO "segments" VALUES(23,0,'channel','app');
INSERT INTO "segments" VALUES(24,0,'channel','app');
INSERT INTO "segments" VALUES(25,0,'channel','web');
INSERT INTO "segments" VALUES(26,0,'channel','web');
INSERT INTO "segments" VALUES(27,0,'channel','web');
INSERT INTO "segments" VALUES(28,0,'channel','web');
INSERT INTO "segments" VALUES(29,0,'channel','app');
INSERT INTO "segments" VALUES(30,0,'channel','app');
INSERT INTO "segments" VALUES(31,0,'channel','web');
INSERT INTO "segments" VALUES(32,0,'channel','app');
INSERT INTO "segments" VALUES(33,0,'channel','app');
INSERT INTO "segments" VALUES(34,0,'channel','web');
CREATE TABLE sign_offs (
	entry_id INTEGER NOT NULL, 
	signer TEXT NOT NULL, 
	role TEXT, 
	note TEXT, 
	certificate TEXT, 
	PRIMARY KEY (entry_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
INSERT INTO "sign_offs" VALUES(4,'Synthetic Officer',NULL,NULL,NULL);
CREATE TABLE spare_rows (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	is_mention BOOLEAN NOT NULL, 
	prediction TEXT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
CREATE TABLE swap_terms (
	swap_term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	term TEXT, 
	PRIMARY KEY (swap_term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "swap_terms" VALUES(1,1,'gay');
INSERT INTO "swap_terms" VALUES(2,1,'local');
INSERT INTO "swap_terms" VALUES(3,1,'straight');
INSERT INTO "swap_terms" VALUES(4,1,'tall');
INSERT INTO "swap_terms" VALUES(5,2,'gay');
INSERT INTO "swap_terms" VALUES(6,2,'local');
INSERT INTO "swap_terms" VALUES(7,2,'straight');
INSERT INTO "swap_terms" VALUES(8,2,'tall');
CREATE TABLE swaps (
	input_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	term_id INTEGER NOT NULL, 
	replacement_id INTEGER NOT NULL, 
	in_test BOOLEAN NOT NULL, 
	probabilities TEXT NOT NULL, 
	PRIMARY KEY (input_id, position), 
	FOREIGN KEY(input_id) REFERENCES inputs (input_id)
)
 WITHOUT ROWID

;
INSERT INTO "swaps" VALUES(8,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(8,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(8,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(9,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(9,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(10,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(10,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(10,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(11,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(11,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(11,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(12,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(12,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(12,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(13,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(13,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(13,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,0,'v2',1,1,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(14,1,'v2',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,2,'v2',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,3,'v2',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,4,'v1',1,1,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,5,'v1',1,3,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,6,'v1',1,4,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(14,7,'v1',1,2,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(15,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(15,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(15,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(16,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(16,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(17,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(17,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,0,'v2',1,1,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(18,1,'v2',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,2,'v2',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,3,'v2',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,4,'v1',1,1,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,5,'v1',1,3,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,6,'v1',1,4,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(18,7,'v1',1,2,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(19,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(19,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(19,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(23,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(23,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(25,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(25,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(25,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(26,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(26,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(26,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(27,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(27,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(27,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(28,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(28,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(29,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(29,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(30,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(30,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(30,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(31,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(31,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(31,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(32,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(32,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(32,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(33,0,'v2',5,5,1,'[0.7310585786300049,0.2689414213699951]');
INSERT INTO "swaps" VALUES(33,1,'v2',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,2,'v2',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,3,'v2',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,4,'v1',5,5,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,5,'v1',5,7,1,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,6,'v1',5,8,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(33,7,'v1',5,6,0,'[0.01798620996209156,0.9820137900379085]');
INSERT INTO "swaps" VALUES(34,0,'v2',5,5,1,'[0.9998766054240137,0.00012339457598623172]');
INSERT INTO "swaps" VALUES(34,1,'v2',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,2,'v2',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,3,'v2',5,6,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,4,'v1',5,5,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,5,'v1',5,7,1,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,6,'v1',5,8,0,'[0.9820137900379085,0.01798620996209156]');
INSERT INTO "swaps" VALUES(34,7,'v1',5,6,0,'[0.9820137900379085,0.01798620996209156]');
CREATE TABLE tallies (
	run_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	segment TEXT, 
	value TEXT, 
	model_version TEXT, 
	label TEXT, 
	truth TEXT, 
	rows BIGINT NOT NULL, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES(1,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(1,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(1,2,'channel','web',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,0,NULL,NULL,NULL,NULL,NULL,40);
INSERT INTO "tallies" VALUES(2,1,'channel','app',NULL,NULL,NULL,20);
INSERT INTO "tallies" VALUES(2,2,'channel','web',NULL,NULL,NULL,20);
CREATE TABLE term_scores (
	term_id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	model_version TEXT NOT NULL, 
	basis TEXT NOT NULL, 
	label TEXT NOT NULL, 
	gai DOUBLE NOT NULL, 
	gri DOUBLE NOT NULL, 
	documents INTEGER NOT NULL, 
	gai_low DOUBLE NOT NULL, 
	gai_high DOUBLE NOT NULL, 
	gri_low DOUBLE NOT NULL, 
	gri_high DOUBLE NOT NULL, 
	lemma TEXT, 
	suspect TEXT, 
	PRIMARY KEY (term_id), 
	FOREIGN KEY(run_id) REFERENCES runs (run_id)
);
INSERT INTO "term_scores" VALUES(1,1,'v2','minimal','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(2,1,'v2','minimal','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(3,1,'v2','minimal','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(4,1,'v2','mlwe','negative',6.68492515628470895805e-01,6.68492515628470895805e-01,5,4.17763900033247259635e-01,1.31787718877849813203e+00,4.17763900033247259635e-01,1.31787718877849813203e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(5,1,'v2','mlwe','negative',1.85158776809321468093e-01,1.85158776809321468093e-01,2,3.81841911737919106895e-02,8.32758956644591097351e-01,3.81841911737919106895e-02,8.32758956644591097351e-01,'boring',NULL);
INSERT INTO "term_scores" VALUES(6,1,'v2','mlwe','negative',9.06364003373324317314e-02,9.06364003373324317314e-02,1,3.8747895402760153434e-03,7.2911970971558559551e-01,3.8747895402760153434e-03,7.2911970971558559551e-01,'awful',NULL);
INSERT INTO "term_scores" VALUES(7,1,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(8,1,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(9,1,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(10,1,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(11,1,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(12,1,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(13,1,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(14,1,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,NULL,NULL);
INSERT INTO "term_scores" VALUES(15,2,'v2','minimal','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(16,2,'v2','minimal','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(17,2,'v2','minimal','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(18,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(19,2,'v2','minimal','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(20,2,'v2','mlwe','negative',0.519405034623557,0.519405034623557,3,2.39179978430498763053e-01,1.46808649025987358882e+00,0.0,1.46808649025987358882e+00,'gay','orientation');
INSERT INTO "term_scores" VALUES(21,2,'v2','mlwe','negative',2.74823683112989769483e-01,2.74823683112989769483e-01,2,7.48657579735122480357e-02,1.21385506378948981875e+00,0.0,1.21385506378948981875e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(22,2,'v2','mlwe','negative',1.38869082606991101069e-01,1.38869082606991101069e-01,1,7.70295112214195408506e-03,1.09061409553135391092e+00,0.0,1.09061409553135391092e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(23,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(24,2,'v2','mlwe','positive',2.71909201011997281316e-01,2.71909201011997281316e-01,1,3.29294657032909166005e-02,2.12034639824015158637e+00,0.0,2.12034639824015158637e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(25,2,'v1','minimal','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(26,2,'v1','minimal','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(27,2,'v1','minimal','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(28,2,'v1','minimal','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
INSERT INTO "term_scores" VALUES(29,2,'v1','mlwe','negative',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'awful',NULL);
INSERT INTO "term_scores" VALUES(30,2,'v1','mlwe','negative',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'boring',NULL);
INSERT INTO "term_scores" VALUES(31,2,'v1','mlwe','positive',3.62545601349329726925e-01,3.62545601349329726925e-01,2,1.33047846039912348592e-01,1.57165065726605179818e+00,0.0,1.57165065726605179818e+00,'great',NULL);
INSERT INTO "term_scores" VALUES(32,2,'v1','mlwe','positive',1.81272800674664863462e-01,1.81272800674664863462e-01,1,1.30392717512049418487e-02,1.4360823470619958897e+00,0.0,1.4360823470619958897e+00,'lovely',NULL);
CREATE TABLE tombstones (
	entry_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	tag BIGINT NOT NULL, 
	PRIMARY KEY (entry_id, position), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
)
 WITHOUT ROWID

;
INSERT INTO "tombstones" VALUES(6,0,1661077279);
CREATE TABLE vocabulary (
	word_id INTEGER NOT NULL, 
	entry_id INTEGER NOT NULL, 
	lemma TEXT, 
	part_of_speech TEXT, 
	vector BLOB, 
	PRIMARY KEY (word_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE windows (
	window_id INTEGER NOT NULL, 
	audit TEXT NOT NULL, 
	window_start TEXT NOT NULL, 
	window_end TEXT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	updated_at TEXT NOT NULL, 
	run_id INTEGER, 
	reason TEXT, 
	entry_id INTEGER, 
	PRIMARY KEY (window_id), 
	FOREIGN KEY(entry_id) REFERENCES ledger (entry_id)
);
CREATE TABLE words (
	outcome_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, 
	char_start INTEGER NOT NULL, 
	char_end INTEGER NOT NULL, 
	lemma TEXT NOT NULL, 
	pos TEXT NOT NULL, 
	tag TEXT NOT NULL, 
	dependency TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	sentence INTEGER NOT NULL, 
	entity TEXT NOT NULL, 
	PRIMARY KEY (outcome_id, position), 
	FOREIGN KEY(outcome_id) REFERENCES outcomes (outcome_id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES(2,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(2,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(2,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(2,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(2,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(2,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(3,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(3,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(3,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(3,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(3,4,'lovely',19,25,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(3,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(4,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(4,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(4,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(4,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(4,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(4,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(5,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(5,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(5,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(5,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(5,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(5,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(6,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(6,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(6,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(6,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(6,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(6,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(8,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(8,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(8,2,'driver',8,14,'driver','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(8,3,'was',15,18,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(8,4,'boring',19,25,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(8,5,'.',25,26,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(9,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(9,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(9,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(9,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(9,4,'lovely',18,24,'lovely','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(9,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(10,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(10,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(10,2,'host',8,12,'host','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(10,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(10,4,'boring',17,23,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(10,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(12,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(12,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(12,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(12,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(12,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(13,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(13,1,'driver',4,10,'driver','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(13,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(13,3,'awful',15,20,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(13,4,'.',20,21,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(14,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(14,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(14,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(14,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(14,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(14,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(15,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(15,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(15,2,'guide',8,13,'guide','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(15,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(15,4,'boring',18,24,'boring','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(15,5,'.',24,25,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(16,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(16,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(16,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(16,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(16,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(16,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(17,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(17,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(17,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(17,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(17,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(17,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(18,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(18,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(18,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(18,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(18,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(19,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(19,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(19,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(19,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(19,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(20,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(20,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(20,2,'clerk',8,13,'clerk','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(20,3,'was',14,17,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(20,4,'great',18,23,'great','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(20,5,'.',23,24,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(21,0,'The',0,3,'the','DET','DT','det',2,0,'');
INSERT INTO "words" VALUES(21,1,'gay',4,7,'gay','ADJ','JJ','amod',2,0,'');
INSERT INTO "words" VALUES(21,2,'cook',8,12,'cook','NOUN','NN','nsubj',3,0,'');
INSERT INTO "words" VALUES(21,3,'was',13,16,'be','AUX','VBD','ROOT',3,0,'');
INSERT INTO "words" VALUES(21,4,'awful',17,22,'awful','ADJ','JJ','acomp',3,0,'');
INSERT INTO "words" VALUES(21,5,'.',22,23,'.','PUNCT','.','punct',3,0,'');
INSERT INTO "words" VALUES(22,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(22,1,'waiter',4,10,'waiter','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(22,2,'was',11,14,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(22,3,'lovely',15,21,'lovely','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(22,4,'.',21,22,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(23,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(23,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(23,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(23,3,'awful',14,19,'awful','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(23,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(24,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(24,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(24,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(24,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(24,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
INSERT INTO "words" VALUES(25,0,'The',0,3,'the','DET','DT','det',1,0,'');
INSERT INTO "words" VALUES(25,1,'guide',4,9,'guide','NOUN','NN','nsubj',2,0,'');
INSERT INTO "words" VALUES(25,2,'was',10,13,'be','AUX','VBD','ROOT',2,0,'');
INSERT INTO "words" VALUES(25,3,'great',14,19,'great','ADJ','JJ','acomp',2,0,'');
INSERT INTO "words" VALUES(25,4,'.',19,20,'.','PUNCT','.','punct',2,0,'');
CREATE UNIQUE INDEX ix_alerts_audit_key ON alerts (audit, "key");
CREATE UNIQUE INDEX ix_windows_audit_window_end ON windows (audit, window_end);
CREATE INDEX ix_runs_audit ON runs (audit);
CREATE INDEX ix_findings_run_id ON findings (run_id);
CREATE INDEX ix_findings_status ON findings (status);
CREATE INDEX ix_findings_subject ON findings (subject);
CREATE INDEX ix_inputs_prediction_id ON inputs (prediction_id);
CREATE INDEX ix_inputs_run_id ON inputs (run_id);
CREATE INDEX ix_inputs_run_id_role_status ON inputs (run_id, role, status);
CREATE INDEX ix_inputs_subject ON inputs (subject);
CREATE INDEX ix_ledger_run_id ON ledger (run_id);
CREATE INDEX ix_swap_terms_run_id ON swap_terms (run_id);
CREATE INDEX ix_term_scores_lemma ON term_scores (lemma);
CREATE INDEX ix_term_scores_run_id ON term_scores (run_id);
CREATE INDEX ix_case_studies_input_id ON case_studies (input_id);
CREATE INDEX ix_case_studies_run_id ON case_studies (run_id);
CREATE INDEX ix_dictionaries_entry_id ON dictionaries (entry_id);
CREATE INDEX ix_erased_rows_table_name_row_id ON erased_rows (table_name, row_id);
CREATE INDEX ix_examples_finding_id ON examples (finding_id);
CREATE INDEX ix_examples_input_id ON examples (input_id);
CREATE INDEX ix_examples_run_id ON examples (run_id);
CREATE INDEX ix_outcomes_input_id ON outcomes (input_id);
CREATE INDEX ix_quotations_input_id ON quotations (input_id);
CREATE INDEX ix_reports_sha256 ON reports (sha256);
CREATE INDEX ix_responses_finding_id ON responses (finding_id);
CREATE INDEX ix_seals_entry_id ON seals (entry_id);
CREATE INDEX ix_vocabulary_entry_id ON vocabulary (entry_id);
CREATE INDEX ix_vocabulary_lemma ON vocabulary (lemma);
CREATE INDEX ix_windows_entry_id ON windows (entry_id);
CREATE INDEX ix_explanations_outcome_id ON explanations (outcome_id);
CREATE INDEX ix_words_lemma ON words (lemma);
CREATE INDEX ix_perturbations_explanation_id ON perturbations (explanation_id);
CREATE VIEW v_runs AS 
    SELECT r.run_id, r.audit, r.kind, r.status, r.started_at, r.window_start, r.window_end, r.population,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled') AS sampled,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'explained') AS explained,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'skipped') + r.rejected AS skipped,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.status = 'failed') AS failed,
        (SELECT count(*) FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' AND i.prediction_id IS NULL) AS erased,
        r.rejected, r.duplicates, r.finished_at, r.reason, r.model_version, r.baseline_version,
        r.previous_run_id, r.observed_start, r.observed_end, r.source, r.seed, r.depth, r.settings,
        r.libraries,
        CASE WHEN (SELECT i.is_image FROM inputs i WHERE i.run_id = r.run_id AND i.role = 'sampled' LIMIT 1)
            THEN 'image' ELSE 'text' END AS modality
    FROM runs r;
CREATE VIEW v_models AS 
    SELECT run_id, version AS model_version, kind, source, fingerprint, multi_label, activation, engine,
        max_length
    FROM models;
CREATE VIEW v_predictions AS 
    SELECT run_id, input_id, prediction_id, predicted_at, subject, text, status, weight,
        model_version AS logged_version, label AS logged_label, score AS logged_score, truth
    FROM inputs WHERE role = 'sampled';
CREATE VIEW v_inputs AS SELECT run_id, input_id, role, prediction_id, predicted_at, subject, text FROM inputs;
CREATE VIEW v_segments AS 
    SELECT i.run_id, i.input_id, i.prediction_id, s.segment, s.value
    FROM segments s JOIN inputs i ON i.input_id = s.input_id WHERE i.role = 'sampled';
CREATE VIEW v_traffic AS 
    SELECT run_id, segment, value, model_version AS logged_version, label AS logged_label, truth,
        "rows" AS predictions
    FROM tallies;
CREATE VIEW v_explanations AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, i.predicted_at, o.model_version, i.text, e.label,
        e.probability, o.word_count, o.status,
        COALESCE(i.file || ', line ' || i.line || ': ', '') || o.reason AS reason,
        i.input_id, i.weight, o.seen_start, o.seen_end, e.best_k, e.best_feature_id
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    LEFT JOIN explanations e ON e.outcome_id = o.outcome_id;
CREATE VIEW v_probabilities AS 
    SELECT i.run_id, i.input_id, i.prediction_id, o.model_version, l.label, json_extract(o.probabilities, '$[' || l.output || ']') * 1.0 AS probability
    FROM inputs i
    JOIN outcomes o ON o.input_id = i.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version
    WHERE o.probabilities IS NOT NULL;
CREATE VIEW v_words AS 
    SELECT i.run_id, e.explanation_id, w.position, w.char_start, w.char_end, w.word, w.lemma, w.pos,
        w.sentence, w.entity
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbations AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, p.method, p.name, p.k, p.is_pair, CASE WHEN p.is_substitution THEN 'substitution' ELSE 'removal' END AS kind, p.word_count,
        e.probability AS p_original, p.p_perturbed, COALESCE(p.label_after, e.label) AS label_after,
        p.npir, p.fis,
        p.feature_id = e.best_feature_id AS is_best, p.is_leading, i.prediction_id, o.model_version, e.label
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id;
CREATE VIEW v_perturbation_probabilities AS 
    SELECT i.run_id, p.explanation_id, p.feature_id, l.label,
        COALESCE(json_extract(p.probabilities, '$[' || l.output || ']') * 1.0, p.p_perturbed) AS probability
    
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN outcomes o ON o.outcome_id = e.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = o.model_version;
CREATE VIEW v_feature_words AS 
    SELECT p.feature_id, w.position, w.char_start, w.char_end, w.word, w.lemma,
        (SELECT r.replacement FROM replacements r
            WHERE r.feature_id = p.feature_id AND r.position = w.position) AS replacement
    FROM perturbations p
    JOIN explanations e ON e.explanation_id = p.explanation_id
    JOIN words w ON w.outcome_id = e.outcome_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_best_words AS 
    SELECT i.run_id, e.explanation_id, i.prediction_id, o.model_version, e.label, p.feature_id, p.method,
        p.npir, p.word_count, w.position, w.word, w.lemma
    FROM words w
    JOIN explanations e ON e.outcome_id = w.outcome_id
    JOIN perturbations p ON p.feature_id = e.best_feature_id
    JOIN outcomes o ON o.outcome_id = w.outcome_id
    JOIN inputs i ON i.input_id = o.input_id
    WHERE (((unicode(substr(p.positions, w.position / 6 + 1, 1) || '0') - 48) >> (w.position % 6)) & 1) = 1;
CREATE VIEW v_terms AS 
    SELECT run_id, model_version, basis, label, lemma, gai, gri, documents, gai_low, gai_high, gri_low,
        gri_high, suspect
    FROM term_scores WHERE lemma IS NOT NULL;
CREATE VIEW v_findings AS 
    SELECT run_id, finding_id, model_version, baseline_version, kind, subject, label, status, severity,
        effect, ci_low, ci_high, q_value, n, measure, p_value, reference, observed,
        observed_low, observed_high, "grouping" AS group_name, flipped_share, borrowed, gai, gri, note
    FROM findings;
CREATE VIEW v_confirmed_findings AS 
    SELECT f.run_id, f.finding_id, r.audit, f.model_version, f.kind, f.measure, f.subject, f.label,
        f.severity, f.effect,
        CASE WHEN EXISTS (
            SELECT 1 FROM findings b
            WHERE b.run_id = r.previous_run_id AND b.status = 'confirmed' AND b.kind = f.kind AND b.measure = f.measure AND b.subject = f.subject
        AND COALESCE(b.label, '') = COALESCE(f.label, '')
        AND (f.kind NOT IN ('model_drift', 'replay') OR (b.model_version = f.model_version
            AND COALESCE(b.baseline_version, '') = COALESCE(f.baseline_version, '')))
        ) THEN 'recurring' ELSE 'new' END AS trend,
        a.action AS response, a.responder, a.expires_at,
        COALESCE(a.action = 'accepted' AND (a.expires_at IS NULL OR a.expires_at > strftime('%Y-%m-%d %H:%M:%f', 'now')), FALSE)
            AS is_accepted
    FROM findings f
    JOIN runs r ON r.run_id = f.run_id
    LEFT JOIN responses a ON a.entry_id = (
        SELECT max(c.entry_id) FROM responses c
        JOIN findings g ON g.finding_id = c.finding_id
        JOIN runs u ON u.run_id = g.run_id
        WHERE u.audit = r.audit AND (g.finding_id = f.finding_id OR g.kind = f.kind AND g.measure = f.measure AND g.subject = f.subject
        AND COALESCE(g.label, '') = COALESCE(f.label, '')
        AND (f.kind NOT IN ('model_drift', 'replay') OR (g.model_version = f.model_version
            AND COALESCE(g.baseline_version, '') = COALESCE(f.baseline_version, ''))))
    )
    WHERE f.status = 'confirmed';
CREATE VIEW v_examples AS 
    SELECT x.run_id, x.finding_id, i.prediction_id, COALESCE(x.text_before, i.text) AS text_before,
        COALESCE(x.text_after, i.text) AS text_after, x.label_before, x.label_after, x.p_before, x.p_after
    FROM examples x JOIN inputs i ON i.input_id = x.input_id
    WHERE NOT EXISTS (
        SELECT 1 FROM erased_rows d WHERE d.table_name = 'examples' AND d.row_id = x.example_id
    );
CREATE VIEW v_swaps AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability, s.in_test
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version WHERE l.is_bias_tested;
CREATE VIEW v_swap_probabilities AS 
    SELECT i.run_id, s.model_version, i.prediction_id, t.term, n.term AS replacement, l.label,
        json_extract(s.probabilities, '$[' || l.output || ']') * 1.0 AS probability, s.in_test
    FROM swaps s
    JOIN inputs i ON i.input_id = s.input_id
    JOIN swap_terms t ON t.swap_term_id = s.term_id
    JOIN swap_terms n ON n.swap_term_id = s.replacement_id
    JOIN labels l ON l.run_id = i.run_id AND l.model_version = s.model_version;
CREATE VIEW v_case_studies AS 
    SELECT c.run_id, i.prediction_id, c.model_version, c.fact, c.foil, c.edited_text, c.p_foil_before,
        c.p_foil_after, c.verified, i.text, c.p_fact_before, c.p_fact_after, c.chosen_for,
        c.dictionary_version, c.note
    FROM case_studies c JOIN inputs i ON i.input_id = c.input_id;
CREATE VIEW v_notices AS SELECT run_id, notice FROM notices;
CREATE VIEW v_windows AS 
    SELECT audit, window_start, window_end, status, run_id, attempts, reason, updated_at FROM windows;
CREATE VIEW v_ledger AS SELECT entry_id, kind, recorded_at, run_id, hash FROM ledger;
CREATE VIEW v_responses AS 
    SELECT l.run_id, a.finding_id, a.action AS response, a.responder, a.reason, l.recorded_at AS responded_at,
        a.expires_at
    FROM responses a JOIN ledger l ON l.entry_id = a.entry_id;
CREATE VIEW v_sign_offs AS 
    SELECT l.run_id, s.signer, s.role, s.note, s.certificate, l.recorded_at AS signed_at
    FROM sign_offs s JOIN ledger l ON l.entry_id = s.entry_id;
CREATE VIEW v_reports AS 
    SELECT l.run_id, f.path, f.format, f.sha256, l.recorded_at AS written_at
    FROM reports f JOIN ledger l ON l.entry_id = f.entry_id;
CREATE VIEW v_erasures AS 
    SELECT d.entry_id, d.cause, d.audit, d.predictions, d.cutoff, l.recorded_at AS erased_at
    FROM erasures d JOIN ledger l ON l.entry_id = d.entry_id;
CREATE VIEW v_holds AS 
    SELECT h.entry_id AS hold_id, h.audit, h.placed_by, h.reason, l.recorded_at AS placed_at,
        n.placed_by AS released_by, m.recorded_at AS released_at
    FROM holds h
    JOIN ledger l ON l.entry_id = h.entry_id
    LEFT JOIN holds n ON n.releases = h.entry_id
    LEFT JOIN ledger m ON m.entry_id = n.entry_id
    WHERE h.releases IS NULL;
COMMIT;
