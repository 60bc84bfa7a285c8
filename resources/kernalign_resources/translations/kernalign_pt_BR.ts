<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
  <context>
    <name>Kernalign</name>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>There is no run {number} in this file.</source>
      <translation>Não há execução {number} neste arquivo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>Use --method robust.</source>
      <translation>Use --method robust.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>Cluster sizes: {sizes}</source>
      <translation>Tamanhos dos grupos: {sizes}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>With --reading {number}: {title}</source>
      <translation>Com --reading {number}: {title}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <source>Features: {names}</source>
      <translation>Atributos: {names}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>Label: {name}</source>
      <translation>Rótulo: {name}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <location filename="../../../app/kernalign_app/views/classifier/settings.py" />
      <location filename="../../../app/kernalign_app/views/clusters/key.py" />
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <location filename="../../../core/kernalign/data/options.py" />
      <source>None</source>
      <translation>Nenhum</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/analyze.py" />
      <source>Kernel: {formula}</source>
      <translation>Kernel: {formula}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/arguments.py" />
      <source>{flag} takes COLUMN=VALUE, where the value is one of {choices}.</source>
      <translation>{flag} recebe COLUNA=VALOR, em que o valor é um destes: {choices}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/arguments.py" />
      <location filename="../../../core/kernalign/storage/sources.py" />
      <source>This project holds no table.</source>
      <translation>Este projeto não contém tabela.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/paper.py" />
      <source>--survival takes TIME and EVENT=VALUE, such as: --survival days status=1</source>
      <translation>--survival recebe TEMPO e EVENTO=VALOR, como em: --survival dias status=1</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/paper.py" />
      <source>Taken out of the features: {names}.</source>
      <translation>Retirado dos atributos: {names}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/paper.py" />
      <source>Two results would be written to {name}. Give each a name of its own.</source>
      <translation>Dois resultados seriam gravados em {name}. Dê a cada um seu próprio nome.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/paper.py" />
      <source>The search found no valid clusters, so there is no Table 1.</source>
      <translation>A busca não encontrou grupos válidos; por isso, não há Tabela 1.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/paper.py" />
      <source>If these columns are a time to an event, add: {option}</source>
      <translation>Se estas colunas são o tempo até um evento, acrescente: {option}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/predict.py" />
      <source>{name} holds no trained model. Run: kernalign classify FILE --save P.kal</source>
      <translation>{name} não contém modelo treinado. Execute: kernalign classify ARQUIVO --save P.kal</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/study.py" />
      <source>There is no table “{name}”. The tables are {names}.</source>
      <translation>Não há tabela “{name}”. As tabelas são {names}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/commands/study.py" />
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>The study was stopped before its end. The finished rows are kept.</source>
      <translation>O estudo foi interrompido antes do fim. As linhas concluídas foram mantidas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/desktop/quoting.py" />
      <source>A Windows terminal would misread {word}. Use “Copy as Python”.</source>
      <translation>Um terminal do Windows leria {word} de forma errada. Use “Copiar como Python”.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/blocks.py" />
      <source>The first {shown} of {count:,} lines.</source>
      <translation>As primeiras {shown} de {count:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <source>Data</source>
      <translation>Dados</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Column</source>
      <translation>Coluna</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Role</source>
      <translation>Papel</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Why</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Columns that are not features</source>
      <translation>Colunas que não são atributos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <location filename="../../../core/kernalign/presentation/history.py" />
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>Alignment</source>
      <translation>Alinhamento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>The matrices by cluster</source>
      <translation>As matrizes por grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>The matrices in Minus order</source>
      <translation>As matrizes na ordem Minus</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>Convergence</source>
      <translation>Convergência</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>Score over σ and c</source>
      <translation>Escore em função de σ e c</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/clustering/fcm.py" />
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Clusters</source>
      <translation>Grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_widgets.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Share</source>
      <translation>Proporção</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_widgets.py" />
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Stability</source>
      <translation>Estabilidade</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_widgets.py" />
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Effect size</source>
      <translation>Tam. de efeito</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Means in the original units</source>
      <translation>Médias nas unidades originais</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>The features that differ most</source>
      <translation>Os atributos que mais diferem</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>The rows on two principal components</source>
      <translation>As linhas em dois componentes principais</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Clusters against classes</source>
      <translation>Grupos versus classes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Other clusterings</source>
      <translation>Outros agrupamentos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Settings and versions</source>
      <translation>Configurações e versões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <source>Study</source>
      <translation>Estudo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Kernalign report, {date}</source>
      <translation>Relatório do Kernalign, {date}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Methods</source>
      <translation>Métodos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/content.py" />
      <source>Learning in batches</source>
      <translation>Aprendizado em lotes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/figures.py" />
      <location filename="../../../core/kernalign/data/writing/output.py" />
      <source>{name} could not be written: {cause}.</source>
      <translation>Não foi possível gravar {name}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/figures.py" />
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <source>Writing {name}</source>
      <translation>Gravando {name}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/outcomes.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Outcomes</source>
      <translation>Desfechos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/outcomes.py" />
      <source>Survival by cluster</source>
      <translation>Sobrevida por grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <source>Prediction</source>
      <translation>Previsão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <source>The model was made from other rows or columns than the clusters above.</source>
      <translation>O modelo foi criado com linhas ou colunas diferentes das usadas nos grupos acima.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Observed against predicted</source>
      <translation>Observado versus previsto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Residuals</source>
      <translation>Resíduos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <source>ROC curve for “{name}”</source>
      <translation>Curva ROC de “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/prediction.py" />
      <source>Importance</source>
      <translation>Importância</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/saving.py" />
      <source>Web page</source>
      <translation>Página da web</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/saving.py" />
      <location filename="../../../app/kernalign_app/widgets/figure_export.py" />
      <source>PDF document</source>
      <translation>Documento PDF</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/saving.py" />
      <location filename="../../../core/kernalign/data/writing/paper_files.py" />
      <source>Word document</source>
      <translation>Documento do Word</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/saving.py" />
      <source>Export report</source>
      <translation>Exportar relatório</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/saving.py" />
      <source>report</source>
      <translation>relatório</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/report/writer.py" />
      <source>A report is written as .html, .pdf or .docx, not as {name}.</source>
      <translation>O relatório é gravado como .html, .pdf ou .docx, não como {name}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Opening</source>
      <translation>Abrindo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <location filename="../../../app/kernalign_app/views/another_table.py" />
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Opening {name}</source>
      <translation>Abrindo {name}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <source>Your work is not saved. Save it first?</source>
      <translation>Seu trabalho não foi salvo. Deseja salvá-lo antes?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <source>Save</source>
      <translation>Salvar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <source>Don't save</source>
      <translation>Não salvar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <source>Kernalign project</source>
      <translation>Projeto do Kernalign</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Save project</source>
      <translation>Salvar projeto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <source>Saving</source>
      <translation>Salvando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/documents.py" />
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Import options…</source>
      <translation>Opções de importação…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <location filename="../../../app/kernalign_app/views/figure_output.py" />
      <source>Copying</source>
      <translation>Copiando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <location filename="../../../app/kernalign_app/views/figure_output.py" />
      <source>Copied to the clipboard</source>
      <translation>Copiado para a área de transferência</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <source>NumPy array</source>
      <translation>Matriz do NumPy</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <source>results</source>
      <translation>resultados</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <source>CSV with commas and decimal points</source>
      <translation>CSV com vírgulas e ponto decimal</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <source>CSV with semicolons and decimal commas</source>
      <translation>CSV com ponto e vírgula e vírgula decimal</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/exports.py" />
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/runs.py" />
      <source>The search was stopped.</source>
      <translation>A busca foi interrompida.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/runs.py" />
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>Searching</source>
      <translation>Buscando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/runs.py" />
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Clustering</source>
      <translation>Agrupando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/runs.py" />
      <source>The tests of the clusters were stopped. Click the run in the list to finish them.</source>
      <translation>Os testes dos grupos foram interrompidos. Clique na execução, na lista, para concluí-los.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/runs.py" />
      <source>Testing the clusters</source>
      <translation>Testando os grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/session.py" />
      <source>Saved {name}</source>
      <translation>{name} foi salvo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/session/workers.py" />
      <source>The computer ran out of memory. Close other programs, or use fewer rows or columns.</source>
      <translation>O computador ficou sem memória. Feche outros programas ou use menos linhas ou colunas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/faults.py" />
      <source>Something went wrong inside Kernalign. Your work is still here, and can be saved.

The details are below and in {log}.</source>
      <translation>Ocorreu um erro interno no Kernalign. Seu trabalho continua aqui e pode ser salvo.

Os detalhes estão abaixo e em {log}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Import {name}</source>
      <translation>Importar {name}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Import pasted cells</source>
      <translation>Importar células coladas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <location filename="../../../app/kernalign_app/widgets/dialogs.py" />
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Right-click a row of the file to make it the header, or the first or last row.</source>
      <translation>Clique com o botão direito em uma linha do arquivo para torná-la o cabeçalho, a primeira ou a última linha.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>The start of the file</source>
      <translation>O início do arquivo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>The table as it will open</source>
      <translation>A tabela como será aberta</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>This is the header</source>
      <translation>Este é o cabeçalho</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>The data begin here</source>
      <translation>Os dados começam aqui</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>The data end here</source>
      <translation>Os dados terminam aqui</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Reading…</source>
      <translation>Lendo…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Reading</source>
      <translation>Lendo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Rows: {rows:,}   Columns: {columns:,}   Features: {features:,}</source>
      <translation>Linhas: {rows:,}   Colunas: {columns:,}   Atributos: {features:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Choose…</source>
      <translation>Escolher…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <source>Found: {value}</source>
      <translation>Auto: {value}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/import_dialog.py" />
      <location filename="../../../app/kernalign_app/views/classifier/settings.py" />
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <location filename="../../../app/kernalign_app/widgets/form.py" />
      <location filename="../../../core/kernalign/data/options.py" />
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Tutorial</source>
      <translation>Tutorial</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Opening your table</source>
      <translation>Como abrir sua tabela</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Are there groups?</source>
      <translation>Existem grupos?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>What are they?</source>
      <translation>Como eles são?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Do they matter?</source>
      <translation>Eles importam?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Can I predict?</source>
      <translation>Posso prever?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>How do I publish?</source>
      <translation>Como publicar?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Other learners</source>
      <translation>Outros métodos de aprendizado</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Studies</source>
      <translation>Estudos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>The consensus</source>
      <translation>O consenso</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>The method</source>
      <translation>O método</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Command line</source>
      <translation>Linha de comando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/manual.py" />
      <source>Kernalign manual</source>
      <translation>Manual do Kernalign (em inglês)</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>As the system</source>
      <translation>Conforme o sistema</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Light</source>
      <translation>Claro</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Dark</source>
      <translation>Escuro</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Viridis</source>
      <translation>Viridis</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Cividis</source>
      <translation>Cividis</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Magma</source>
      <translation>Magma</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Grey</source>
      <translation>Cinza</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>&amp;File</source>
      <translation>&amp;Arquivo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>&amp;Edit</source>
      <translation>E&amp;ditar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>&amp;Run</source>
      <translation>&amp;Executar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>&amp;View</source>
      <translation>E&amp;xibir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>&amp;Help</source>
      <translation>Aj&amp;uda</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Open…</source>
      <translation>Abrir…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Open with options…</source>
      <translation>Abrir com opções…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Paste from a spreadsheet</source>
      <translation>Colar de uma planilha</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Recent files</source>
      <translation>Arquivos recentes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Examples</source>
      <translation>Exemplos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Save project as…</source>
      <translation>Salvar projeto como…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Export rows with results…</source>
      <translation>Exportar linhas com resultados…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Export report…</source>
      <translation>Exportar relatório…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Quit</source>
      <translation>Sair</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Redo</source>
      <translation>Refazer</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Run</source>
      <translation>Executar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Stop</source>
      <translation>Parar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Analyse the selected rows alone</source>
      <translation>Analisar só as linhas selecionadas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Clear the selection</source>
      <translation>Limpar a seleção</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Copy as command</source>
      <translation>Copiar como comando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Copy as Python</source>
      <translation>Copiar como Python</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Theme</source>
      <translation>Tema</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Colours of the matrices</source>
      <translation>Cores das matrizes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <location filename="../../../app/kernalign_app/shell/workbench.py" />
      <source>Help on this page</source>
      <translation>Ajuda sobre esta página</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>About Kernalign</source>
      <translation>Sobre o Kernalign</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>Kernalign {version}

Clusters and classifiers by kernel alignment, after the method of F. A. A. Queiroz (UFMG, 2009).

Free software under the MIT licence. It never uses the network.</source>
      <translation>Kernalign {version}

Agrupamento e classificação por alinhamento de kernel, segundo o método de F. A. A. Queiroz (UFMG, 2009).

Software livre sob a licença MIT. Nunca usa a rede.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/menus.py" />
      <source>The language changes when Kernalign next starts.</source>
      <translation>O idioma muda na próxima vez que o Kernalign for aberto.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>No safety copy of your work could be kept. Save it yourself.</source>
      <translation>Não foi possível manter uma cópia de segurança do seu trabalho. Salve-o manualmente.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>Kernalign did not close properly. Restore your unsaved work as it was on {time}?</source>
      <translation>O Kernalign não foi fechado corretamente. Restaurar o trabalho não salvo, como estava em {time}?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>Restore</source>
      <translation>Restaurar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>Not now</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/recovery.py" />
      <source>Restoring</source>
      <translation>Restaurando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Runs</source>
      <translation>Execuções</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Compare all runs</source>
      <translation>Comparar todas as execuções</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Remove from the list</source>
      <translation>Remover da lista</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/run_list.py" />
      <source>Compare, copy or remove runs</source>
      <translation>Comparar, copiar ou remover execuções</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Restore defaults</source>
      <translation>Restaurar padrões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>A class or a number, to check the clusters and to predict. Clustering never sees it.</source>
      <translation>Uma classe ou um número, para conferir os grupos e fazer previsões. O agrupamento nunca vê o rótulo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Label</source>
      <translation>Rótulo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Search</source>
      <translation>Busca</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>No table is open</source>
      <translation>Nenhuma tabela aberta</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Back to the whole table</source>
      <translation>Voltar à tabela inteira</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Use all rows again</source>
      <translation>Voltar a usar todas as linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Rows: {used:,} of {rows:,} · features: {features:,}</source>
      <translation>Linhas: {used:,} de {rows:,} · atributos: {features:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/sidebar.py" />
      <source>Rows: {rows:,} · features: {features:,}</source>
      <translation>Linhas: {rows:,} · atributos: {features:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <source>Analyse alone</source>
      <translation>Analisar à parte</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Clear</source>
      <translation>Limpar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/status_bar.py" />
      <source>Selected rows: {count:,}</source>
      <translation>Linhas selecionadas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/warm_up.py" />
      <source>Optimizing for this computer, which happens only once</source>
      <translation>Otimizando para este computador, o que só acontece uma vez</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Open a table…</source>
      <translation>Abrir uma tabela…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>The files that you open will be listed here.</source>
      <translation>Os arquivos que você abrir aparecerão aqui.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Find the groups in your table, and see the evidence for them.</source>
      <translation>Encontre os grupos da sua tabela e veja as evidências de que existem.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>or drop a CSV, a workbook or a project on this window</source>
      <translation>ou arraste um CSV, uma planilha ou um projeto para esta janela</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/welcome.py" />
      <source>Study several tables at once</source>
      <translation>Estudar várias tabelas de uma vez</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/window.py" />
      <location filename="../../../app/kernalign_app/views/tabs.py" />
      <source>Starting</source>
      <translation>Iniciando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/workbench.py" />
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>These results are out of date: the data or the settings have changed.</source>
      <translation>Estes resultados estão desatualizados: os dados ou as configurações mudaram.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/shell/workbench.py" />
      <source>Run again</source>
      <translation>Executar de novo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <source>best</source>
      <translation>melhor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <source>mean</source>
      <translation>média</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>score</source>
      <translation>escore</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <source>best σ</source>
      <translation>melhor σ</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <source>best c</source>
      <translation>melhor c</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/convergence.py" />
      <source>generation</source>
      <translation>geração</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>candidates of generation {number}</source>
      <translation>candidatos da geração {number}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>chosen</source>
      <translation>escolhido</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>clusters c</source>
      <translation>grupos c</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>not tried</source>
      <translation>não testado</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>score {value:.3f}</source>
      <translation>escore {value:.3f}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/landscape.py" />
      <source>Click to see the matrices here.</source>
      <translation>Clique para ver as matrizes neste ponto.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Matrices</source>
      <translation>Matrizes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Export the values of K…</source>
      <translation>Exportar os valores de K…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Export the values of P…</source>
      <translation>Exportar os valores de P…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>How well each order gathers similar rows along the diagonal, from 0 (chance) to 1.</source>
      <translation>O quanto cada ordem reúne linhas semelhantes ao longo da diagonal, de 0 (acaso) a 1.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>More</source>
      <translation>Mais</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>Enlarge</source>
      <translation>Ampliar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Give the matrices the whole tab.</source>
      <translation>Dá a aba inteira às matrizes.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Three orders</source>
      <translation>Três ordens</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Original, eigenvector and Minus at once, as in the dissertation.</source>
      <translation>Original, autovetor e Minus de uma só vez, como na dissertação.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Compare the quality of all orders</source>
      <translation>Comparar a qualidade de todas as ordens</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Each matrix takes its own order</source>
      <translation>Cada matriz segue sua própria ordem</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Both follow the order of {matrix}</source>
      <translation>Ambas seguem a ordem de {matrix}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Show the nine levels that Minus sees</source>
      <translation>Mostrar os nove níveis que o Minus vê</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>The matrices appear when the search ends.</source>
      <translation>As matrizes aparecem quando a busca termina.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <location filename="../../../core/kernalign/ordering/bea.py" />
      <location filename="../../../core/kernalign/ordering/eigenvector.py" />
      <location filename="../../../core/kernalign/ordering/leaf_order.py" />
      <location filename="../../../core/kernalign/ordering/minus.py" />
      <location filename="../../../core/kernalign/ordering/spin.py" />
      <source>Ordering the rows</source>
      <translation>Ordenando as linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Drag to select, scroll to zoom, Shift-drag to move, double-click to reset.</source>
      <translation>Arrastar seleciona, rolar amplia, Shift move, clique duplo restaura.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrices_page.py" />
      <source>Comparing the orders</source>
      <translation>Comparando as ordens</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrix_canvas.py" />
      <source>Kernel K</source>
      <translation>Kernel K</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrix_canvas.py" />
      <source>Proximity P</source>
      <translation>Proximidade P</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrix_canvas.py" />
      <source>order quality {value:.2f}</source>
      <translation>qualidade da ordem {value:.2f}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/matrix_canvas.py" />
      <location filename="../../../app/kernalign_app/views/clusters/key.py" />
      <location filename="../../../app/kernalign_app/widgets/print_legend.py" />
      <source>and {count:,} more</source>
      <translation>e mais {count:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <source>Back to one run</source>
      <translation>Voltar a uma execução</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <source>What differs</source>
      <translation>O que difere</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <location filename="../../../core/kernalign/presentation/overlap.py" />
      <source>Cluster against cluster</source>
      <translation>Grupo versus grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <location filename="../../../core/kernalign/presentation/overlap.py" />
      <source>Rows that moved</source>
      <translation>Linhas que mudaram</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <source>{count} runs side by side</source>
      <translation>{count} execuções lado a lado</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <source>These runs maximize the same score on the same data, so their scores can be compared.</source>
      <translation>Estas execuções maximizam o mesmo escore nos mesmos dados; por isso, seus escores são comparáveis.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <source>These runs differ in data, scaling or method, so a higher score does not mean a better run.</source>
      <translation>Estas execuções diferem nos dados, na normalização ou no método; por isso, um escore maior não indica uma execução melhor.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <location filename="../../../core/kernalign/presentation/history.py" />
      <location filename="../../../core/kernalign/presentation/overlap.py" />
      <source>Run {number}</source>
      <translation>Execução {number}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/runs_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/compare_page.py" />
      <source>Comparing</source>
      <translation>Comparando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>Replay the search</source>
      <translation>Rever a busca</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>Generation</source>
      <translation>Geração</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Back to the best</source>
      <translation>Voltar ao melhor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>One voter's search</source>
      <translation>Busca de um votante</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/search_page.py" />
      <source>generation {now} of {count}</source>
      <translation>geração {now} de {count}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>d is the distance between two rows. Other tools use σ² or γ in place of σ.</source>
      <translation>d é a distância entre duas linhas. Outros programas usam σ² ou γ no lugar de σ.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>Each dot is a candidate σ and number of clusters.</source>
      <translation>Cada ponto é um candidato: um σ e um número de grupos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>Run the robust method</source>
      <translation>Executar o método robusto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/alignment/tab.py" />
      <source>Show the search</source>
      <translation>Mostrar a busca</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/base.py" />
      <source>Compare the models first.</source>
      <translation>Compare os modelos primeiro.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/base.py" />
      <source>This page is about classes.</source>
      <translation>Esta página trata de classes.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>R², with its 95% interval</source>
      <translation>R², com intervalo de confiança (IC) de 95%</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>Accuracy, with its 95% interval</source>
      <translation>Acurácia, com intervalo de confiança (IC) de 95%</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>guessing</source>
      <translation>palpite</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>Test the other models on the same folds, among them a random forest and gradient boosting.</source>
      <translation>Testa os outros modelos nas mesmas dobras, entre eles floresta aleatória e gradient boosting.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>More models</source>
      <translation>Mais modelos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>Bold: most accurate. Tinted: chosen.</source>
      <translation>Negrito: o melhor. Realce: o escolhido.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>What was done</source>
      <translation>O que foi feito</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>On unseen rows; RMSE and MAE are in the units of “{label}”</source>
      <translation>Em linhas não vistas; RMSE e MAE estão nas unidades de “{label}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>On unseen rows; from Precision on, the mean over the classes</source>
      <translation>Em linhas não vistas; de Precisão em diante, a média das classes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/comparison.py" />
      <source>On unseen rows, with “{name}” as the positive class</source>
      <translation>Em linhas não vistas, com “{name}” como classe positiva</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Training rows</source>
      <translation>Linhas de treinamento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Unseen rows</source>
      <translation>Linhas não vistas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Rows learned from</source>
      <translation>Linhas usadas no treinamento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>R²</source>
      <translation>R²</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Accuracy</source>
      <translation>Acurácia</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>Best trade-offs</source>
      <translation>Melhores compromissos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Aligned σ = {sigma}</source>
      <translation>σ alinhado = {sigma}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Kernel width σ</source>
      <translation>Raio σ do kernel</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Accuracy and alignment</source>
      <translation>Acurácia e alinhamento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>A σ picked by its accuracy on these folds will look a little better on them than it is.</source>
      <translation>Um σ escolhido pela acurácia nestas dobras parece, nelas, um pouco melhor do que é.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Alignment and accuracy</source>
      <translation>Alinhamento e acurácia</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Learning curve</source>
      <translation>Curva de aprendizado</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>Train a trade-off…</source>
      <translation>Treinar um ponto…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>The curves appear when a comparison has run to its end.</source>
      <translation>As curvas aparecem quando uma comparação chega ao fim.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>If the curve of the unseen rows still rises, more rows would help.</source>
      <translation>Se a curva das linhas não vistas ainda sobe, mais linhas ajudariam.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/curves.py" />
      <source>If accuracy on unseen rows still rises, more rows would help. On the right are LS-SVMs of at most {rows} rows, with {formula}; rings mark each σ and c that no other beats in both.</source>
      <translation>Se a acurácia nas linhas não vistas ainda sobe, mais linhas ajudariam. À direita estão LS-SVMs de até {rows} linhas, com {formula}; os anéis marcam cada par de σ e c que nenhum outro supera nas duas medidas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>Click a cell to list its rows.</source>
      <translation>Clique em uma célula para listar suas linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>Predicted class</source>
      <translation>Classe prevista</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Actual class</source>
      <translation>Classe real</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>List the rows of this class…</source>
      <translation>Lista as linhas desta classe…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>…that were predicted as this class.</source>
      <translation>…que foram previstas como esta classe.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <location filename="../../../app/kernalign_app/widgets/table.py" />
      <source>Copy table</source>
      <translation>Copiar tabela</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>Actual</source>
      <translation>Real</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>Predicted</source>
      <translation>Previsto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <source>Each class</source>
      <translation>Por classe</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Confusion matrix</source>
      <translation>Matriz de confusão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/errors.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Rows: {count:,}</source>
      <translation>Linhas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <location filename="../../../app/kernalign_app/widgets/table.py" />
      <source>Export table…</source>
      <translation>Exportar tabela…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <source>Lines are deviations between folds. Columns that repeat each other share their importance.</source>
      <translation>Os traços são desvios entre dobras. Colunas redundantes dividem a importância.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <source>The same kind of model, trained on these two columns alone.</source>
      <translation>O mesmo tipo de modelo, treinado só com estas duas colunas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>The column along the horizontal axis.</source>
      <translation>A coluna do eixo horizontal.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>The column along the vertical axis.</source>
      <translation>A coluna do eixo vertical.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <source>Decision regions</source>
      <translation>Regiões de decisão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <source>The columns, most important first</source>
      <translation>As colunas, por ordem de importância</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Which variables matter?</source>
      <translation>Quais variáveis importam?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <location filename="../../../core/kernalign/workflows/prediction/insight.py" />
      <source>Drawing the decision regions</source>
      <translation>Desenhando as regiões de decisão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/features.py" />
      <source>importance</source>
      <translation>importância</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/importance.py" />
      <source>higher {label}</source>
      <translation>maior {label}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/importance.py" />
      <source>lower {label}</source>
      <translation>menor {label}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/importance.py" />
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>higher</source>
      <translation>maior</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/invitation.py" />
      <source>Models that suit this table are tested on rows that they never saw.</source>
      <translation>Os modelos adequados a esta tabela são testados em linhas que nunca viram.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/invitation.py" />
      <source>Compare models</source>
      <translation>Comparar modelos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/invitation.py" />
      <source>How well can “{label}” be predicted?</source>
      <translation>Com que acerto é possível prever “{label}”?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <source>Save the table's own columns with the predictions beside them.</source>
      <translation>Salva as colunas da própria tabela com as previsões ao lado.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>Another file…</source>
      <translation>Outro arquivo…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <source>Predict the rows of another table.</source>
      <translation>Prevê a classe das linhas de outra tabela.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <source>Choose a table with the same feature columns, and each of its rows gets a prediction.</source>
      <translation>Escolha uma tabela com as mesmas colunas de atributos, e cada linha dela receberá uma previsão.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <source>Predict a file…</source>
      <translation>Prever um arquivo…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <source>Predict a file</source>
      <translation>Prever um arquivo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <location filename="../../../core/kernalign/workflows/prediction/predict.py" />
      <source>Predicting</source>
      <translation>Prevendo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/predict.py" />
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>predictions</source>
      <translation>previsões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>False-positive rate</source>
      <translation>Taxa de falsos positivos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Recall</source>
      <translation>Sensibilidade</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Predicted probability</source>
      <translation>Probabilidade prevista</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Share of rows that are of the class</source>
      <translation>Proporção de linhas que são da classe</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Probabilities that can be trusted lie on the diagonal. Larger dots hold more rows.</source>
      <translation>Probabilidades confiáveis ficam na diagonal. Pontos maiores reúnem mais linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Lower it to miss fewer positive rows, at the price of more false alarms.</source>
      <translation>Reduza-o para perder menos linhas positivas, ao custo de mais alarmes falsos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Threshold</source>
      <translation>Limiar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Use for predictions</source>
      <translation>Usar nas previsões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Apply this threshold in the confusion matrix and to new tables.</source>
      <translation>Aplica este limiar à matriz de confusão e a novas tabelas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>Calibration</source>
      <translation>Calibração</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>ROC curve for “{name}” · AUC {auc:.3f}</source>
      <translation>Curva ROC de “{name}” · AUC {auc:.3f}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/probabilities.py" />
      <source>At this threshold: recall {recall} · specificity {specificity} · precision {precision} · F-score {f_score}</source>
      <translation>Neste limiar: sensibilidade {recall} · especificidade {specificity} · precisão {precision} · medida F {f_score}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Observed {label}</source>
      <translation>{label} (observado)</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Predicted {label}</source>
      <translation>{label} (previsto)</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Observed {observed}, predicted {predicted}</source>
      <translation>Observado {observed}; previsto {predicted}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Observed − predicted</source>
      <translation>Observado − previsto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>Largest misses</source>
      <translation>Maiores erros</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/residuals.py" />
      <source>This page is about a predicted number.</source>
      <translation>Esta página trata da previsão de um número.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/settings.py" />
      <source>No grouping</source>
      <translation>Nenhuma coluna</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Comparison</source>
      <translation>Comparação</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Errors</source>
      <translation>Erros</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>ROC and calibration</source>
      <translation>ROC e calibração</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Variables</source>
      <translation>Variáveis</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Curves</source>
      <translation>Curvas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Predict</source>
      <translation>Prever</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Test the models on rows that they never saw, then train the chosen one on all rows.</source>
      <translation>Testa os modelos em linhas que eles nunca viram e depois treina o escolhido com todas as linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../app/kernalign_app/views/clusters/compare_page.py" />
      <source>Settings</source>
      <translation>Configurações</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Folds, grouping, unequal errors and more models.</source>
      <translation>Dobras, linhas mantidas juntas, erros desiguais e mais modelos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>The model that the pages below describe, and that predicts.</source>
      <translation>O modelo que as páginas abaixo descrevem e que faz as previsões.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>The class that precision, recall and the ROC curve are about.</source>
      <translation>A classe a que se referem a precisão, a sensibilidade e a curva ROC.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>A quantity</source>
      <translation>Quantidade</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Whether the label's numbers name classes or measure something.</source>
      <translation>Se os números do rótulo identificam classes ou medem algo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The label holds</source>
      <translation>Tipo de rótulo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Positive class</source>
      <translation>Classe positiva</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>A model learns to predict a label. Choose the label column on the left.</source>
      <translation>Um modelo aprende a prever um rótulo. Escolha a coluna do rótulo à esquerda.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Predict “{name}”</source>
      <translation>Prever “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/workflows/prediction/classify.py" />
      <source>Comparing the models</source>
      <translation>Comparando os modelos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <location filename="../../../core/kernalign/supervised/learned/fixed_size.py" />
      <location filename="../../../core/kernalign/workflows/prediction/classify.py" />
      <source>Training the model</source>
      <translation>Treinando o modelo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Use anyway</source>
      <translation>Usar mesmo assim</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Choose it</source>
      <translation>Escolhê-lo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Testing the models: {done} of {total} are done…</source>
      <translation>Testando os modelos: {done} de {total}…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Training the final model on all rows…</source>
      <translation>Treinando o modelo final com todas as linhas…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Mean of all</source>
      <translation>Média de todas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/classifier/tab.py" />
      <source>Compare again</source>
      <translation>Comparar de novo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>Assign the rows of another file.</source>
      <translation>Atribui aos grupos as linhas de outro arquivo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>Write the file's rows with their clusters and memberships.</source>
      <translation>Grava as linhas do arquivo com seus grupos e pertinências.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>Place the rows of another file in these clusters. It needs the same feature columns.</source>
      <translation>Atribua a estes grupos as linhas de outro arquivo. Ele precisa ter as mesmas colunas de atributos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>Choose a file…</source>
      <translation>Escolher um arquivo…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <location filename="../../../core/kernalign/workflows/assignment.py" />
      <source>Assigning the rows</source>
      <translation>Atribuindo as linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Assign new rows</source>
      <translation>Atribuir novas linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/assign_page.py" />
      <source>assigned</source>
      <translation>atribuídas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/base.py" />
      <source>Selecting</source>
      <translation>Selecionando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batch_figure.py" />
      <source>Batch {number}</source>
      <translation>Lote {number}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batch_figure.py" />
      <source>batches learned</source>
      <translation>lotes aprendidos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batch_figure.py" />
      <source>accuracy, %</source>
      <translation>acurácia, %</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batch_figure.py" />
      <source>map error</source>
      <translation>erro do mapa</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Add a batch…</source>
      <translation>Adicionar lote…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Learn another file that has the same columns.</source>
      <translation>Aprende outro arquivo que tenha as mesmas colunas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Apply to a file…</source>
      <translation>Aplicar a um arquivo…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Export a file's rows with their predicted class, category and place on the map.</source>
      <translation>Exporta as linhas de um arquivo com a classe prevista, a categoria e a posição no mapa.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Go back to before the last change.</source>
      <translation>Desfaz a última alteração.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Start again</source>
      <translation>Recomeçar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Forget all batches, and learn the analysed rows as the first.</source>
      <translation>Esquece todos os lotes e aprende as linhas analisadas como o primeiro.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>What is kept</source>
      <translation>O que é retido</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Batches</source>
      <translation>Lotes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>For data that arrives over time: learn the analysed rows now, then add files one by one, without the old rows.</source>
      <translation>Para dados que chegam com o tempo: aprenda agora as linhas analisadas e depois adicione arquivos um a um, sem as linhas antigas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Learn the first batch</source>
      <translation>Aprender o primeiro lote</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Forget the {count} batches that were learned?</source>
      <translation>Esquecer os {count} lotes aprendidos?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Add a batch</source>
      <translation>Adicionar lote</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Apply to a file</source>
      <translation>Aplicar a um arquivo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/batches_page.py" />
      <source>Learning</source>
      <translation>Aprendendo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/box_figure.py" />
      <source>All</source>
      <translation>Todos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/box_figure.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Other</source>
      <translation>Outros</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Rename</source>
      <translation>Renomear</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Give the picked cluster a name.</source>
      <translation>Dá um nome ao grupo escolhido.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Merge</source>
      <translation>Unir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Make one cluster of those that you pick with Ctrl.</source>
      <translation>Une em um só os grupos que você escolher com Ctrl.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Split in two</source>
      <translation>Dividir em dois</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Cut the picked cluster in two, and keep the others.</source>
      <translation>Divide em dois o grupo escolhido e mantém os demais.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <source>Move up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <source>Move down</source>
      <translation>Descer</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Colour</source>
      <translation>Cor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Colour {number}</source>
      <translation>Cor {number}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/cluster_edits.py" />
      <source>Analyse this cluster alone</source>
      <translation>Analisar só este grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/compare_page.py" />
      <source>Choose a method to see its clusters in every view</source>
      <translation>Escolha um método para ver seus grupos em todas as visualizações</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/compare_page.py" />
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/heat_figure.py" />
      <source>standard deviations from the mean</source>
      <translation>desvios padrão em relação à média</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/heat_page.py" />
      <source>Each row's features, in standard deviations from the mean</source>
      <translation>Os atributos de cada linha, em desvios padrão em relação à média</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/heat_page.py" />
      <source>Drawing the heat map</source>
      <translation>Desenhando o mapa de calor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/heat_page.py" />
      <source>Each thin stripe is a row of the table; drag sideways to select some.</source>
      <translation>Cada faixa fina é uma linha da tabela; arraste para o lado para selecionar.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_figure.py" />
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>No rows</source>
      <translation>Sem linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>The table's column that names each row's region.</source>
      <translation>A coluna da tabela que indica a região de cada linha.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>The map's property that holds the same names or codes.</source>
      <translation>A propriedade do mapa que contém os mesmos nomes ou códigos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Fill the regions of a shapefile or a GeoJSON file with the colours of the clusters.</source>
      <translation>Pinta as regiões de um shapefile ou de um arquivo GeoJSON com as cores dos grupos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Add regions…</source>
      <translation>Adicionar regiões…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>Remove</source>
      <translation>Remover</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Take these regions off the map.</source>
      <translation>Retira estas regiões do mapa.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Join</source>
      <translation>Vínculo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Rows by latitude and longitude</source>
      <translation>Linhas por latitude e longitude</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>For a map, give two columns the roles Latitude and Longitude in the Data tab,
or add a shapefile or a GeoJSON file whose regions the rows name.</source>
      <translation>Para ter um mapa, dê a duas colunas os papéis Latitude e Longitude na aba Dados
ou adicione um shapefile ou um arquivo GeoJSON com as regiões citadas nas linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Drawing the map</source>
      <translation>Desenhando o mapa</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Maps</source>
      <translation>Mapas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <location filename="../../../app/kernalign_app/widgets/dialogs.py" />
      <source>All files</source>
      <translation>Todos os arquivos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Add regions</source>
      <translation>Adicionar regiões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Rows with no region: {count:,}</source>
      <translation>Linhas sem região: {count:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/map_page.py" />
      <source>Click or Shift-drag to select. Scroll to zoom; drag to move.</source>
      <translation>Clique ou Shift+arraste para selecionar. Role para ampliar; arraste para mover.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcome_link.py" />
      <source>Test as an outcome</source>
      <translation>Testar como desfecho</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcome_link.py" />
      <source>Take the picked column out of the features, so that it can be tested.</source>
      <translation>Retira dos atributos a coluna escolhida, para que ela possa ser testada.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Take a column out of the features, so that it can be tested.</source>
      <translation>Retira uma coluna dos atributos, para que ela possa ser testada.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Survival…</source>
      <translation>Sobrevida…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Compare times to an event.</source>
      <translation>Compara os tempos até um evento.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Every variable by cluster, as a paper's first table.</source>
      <translation>Todas as variáveis por grupo, como na primeira tabela de um artigo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Confidence bands</source>
      <translation>Bandas de confiança</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Medians</source>
      <translation>Medianas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Pairs</source>
      <translation>Pares</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Median survival</source>
      <translation>Sobrevida mediana</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>By cluster</source>
      <translation>Por grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Survival</source>
      <translation>Sobrevida</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Tests</source>
      <translation>Testes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>An outcome is a column that took no part in finding the clusters, such as a diagnosis or a yield.</source>
      <translation>Um desfecho é uma coluna que não participou da formação dos grupos, como um diagnóstico ou a produtividade.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Add an outcome…</source>
      <translation>Incluir desfecho…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../core/kernalign/workflows/outcomes/differences.py" />
      <source>Testing the outcomes</source>
      <translation>Testando os desfechos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Table 1</source>
      <translation>Tabela 1</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Back to the tests</source>
      <translation>Voltar aos testes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Run again without {names}</source>
      <translation>Executar de novo sem {names}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Statistic</source>
      <translation>Estatística</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <source>Drawing</source>
      <translation>Desenhando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/outcomes_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Describing the clusters</source>
      <translation>Descrevendo os grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <source>The statistics that the table shows.</source>
      <translation>As estatísticas que a tabela mostra.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <source>The effect size runs from 0 to 1: the share of a column's variation, by rank, that lies between the clusters. Pick lines to see their box plots.</source>
      <translation>O tamanho de efeito vai de 0 a 1: é a parte da variação de uma coluna, por postos, que fica entre os grupos. Escolha linhas para ver seus boxplots.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <source>What sets them apart</source>
      <translation>O que os distingue</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/profile_page.py" />
      <source>Red is above the other rows, blue below. Pick a line to plot it.</source>
      <translation>Vermelho: acima das demais linhas; azul: abaixo. Escolha um item para ver o gráfico.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Relevant</source>
      <translation>Relevante</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Find more like the marked row (→ key).</source>
      <translation>Procura mais linhas como a marcada (tecla →).</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Not relevant</source>
      <translation>Irrelevante</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Find fewer like the marked row (← key).</source>
      <translation>Procura menos linhas como a marcada (tecla ←).</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Take back the last answer.</source>
      <translation>Desfaz a última resposta.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Start from the selection</source>
      <translation>Partir da seleção</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Forget the answers, and take the rows that are selected now as the examples.</source>
      <translation>Esquece as respostas e toma como exemplos as linhas selecionadas agora.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Proposed rows</source>
      <translation>Linhas propostas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Select one or more example rows in any view, and come back. Or begin with no example.</source>
      <translation>Selecione uma ou mais linhas de exemplo em qualquer visualização e volte aqui. Ou comece sem exemplo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Begin with no example</source>
      <translation>Começar sem exemplo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Find more rows like the selected ones, by saying which of the proposals are relevant.</source>
      <translation>Encontre mais linhas como as selecionadas, dizendo quais das propostas são relevantes.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Examples and rows found: {count:,}</source>
      <translation>Exemplos e linhas encontradas: {count:,}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/retrieval_page.py" />
      <source>Choosing rows</source>
      <translation>Escolhendo linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/rows_page.py" />
      <source>Selected rows only</source>
      <translation>Só as linhas selecionadas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/rows_page.py" />
      <source>List only the rows that were selected in another view.</source>
      <translation>Lista só as linhas selecionadas em outra visualização.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/rows_page.py" />
      <source>Listing the rows</source>
      <translation>Listando as linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/rows_page.py" />
      <source>Ambiguity is the second largest membership over the largest: 1 on a boundary, 0 at a centre.</source>
      <translation>Ambiguidade é a segunda maior pertinência dividida pela maior: 1 em uma fronteira, 0 em um centro.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>Principal components keep the most spread. Kernel ones show what the kernel sees.</source>
      <translation>Os componentes principais preservam a maior dispersão. Os de kernel mostram o que o kernel vê.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>By class</source>
      <translation>Por classe</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>What the colours stand for.</source>
      <translation>O que as cores representam.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>Fade</source>
      <translation>Esmaecer</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>Draw a row paler the less it belongs to its cluster.</source>
      <translation>Quanto menos uma linha pertence ao seu grupo, mais clara ela fica.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>The rows in two dimensions</source>
      <translation>As linhas em duas dimensões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Projecting the rows</source>
      <translation>Projetando as linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/scatter_page.py" />
      <source>Drag around rows to select them; Ctrl adds. Scroll to zoom; double-click to see all.</source>
      <translation>Contorne pontos para selecioná-los; Ctrl acrescenta. Role para ampliar; clique duas vezes para ver tudo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>The number of shapes. You can also drag the line in the tree. Exports give each row's shape in the column “group”.</source>
      <translation>O número de formas. Você também pode arrastar a linha na árvore. As exportações trazem a forma de cada linha na coluna “group”.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Join only the clusters that no gap separates.</source>
      <translation>Une só os grupos que nenhum vazio separa.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Merge tree</source>
      <translation>Árvore de fusões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Shapes</source>
      <translation>Formas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Rows by shape</source>
      <translation>Linhas por forma</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>The connected shapes have not been found yet.</source>
      <translation>As formas conexas ainda não foram encontradas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/shapes_page.py" />
      <source>Find them</source>
      <translation>Encontrá-las</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <source>Self-organizing map: epoch {epoch} of {count}</source>
      <translation>Mapa auto-organizável: época {epoch} de {count}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Self-organizing map</source>
      <translation>Mapa auto-organizável</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <source>distance between units</source>
      <translation>distância entre unidades</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <source>Ridges separate clusters; larger dots hold more rows.</source>
      <translation>As cristas separam os grupos; pontos maiores têm mais linhas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <source>Rows: {rows:,}. Distance to the units beside it: {distance:.3g}.</source>
      <translation>Linhas: {rows:,}. Distância às unidades vizinhas: {distance:.3g}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/som_figure.py" />
      <source>Click to select them.</source>
      <translation>Clique para selecioná-las.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>How long each row was followed, until its event or until it was last seen.</source>
      <translation>Por quanto tempo cada linha foi acompanhada, até o evento ou a última observação.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>The column that says how the follow-up ended.</source>
      <translation>A coluna que indica como o seguimento terminou.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>The value that means that the event happened. Others count as censored.</source>
      <translation>O valor que indica que o evento ocorreu. Os demais contam como censura.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Take these columns out of the features, and compare the clusters' survival.</source>
      <translation>Retira estas colunas dos atributos e compara a sobrevida dos grupos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Compare survival</source>
      <translation>Comparar sobrevida</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>No survival analysis</source>
      <translation>Sem análise de sobrevida</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Survival time</source>
      <translation>Tempo de sobrevida</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Event</source>
      <translation>Evento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_choice.py" />
      <source>Event value</source>
      <translation>Valor do evento</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_figure.py" />
      <source>Survival probability</source>
      <translation>Probabilidade de sobrevida</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_figure.py" />
      <source>Number at risk</source>
      <translation>Número em risco</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_figure.py" />
      <source>Events: {events:,} in {rows:,} rows</source>
      <translation>Eventos: {events:,} em {rows:,} linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_figure.py" />
      <source>Median (95% CI): {median}</source>
      <translation>Mediana (IC 95%): {median}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/survival_figure.py" />
      <source>Survival at {time}: {share:.0%}</source>
      <translation>Sobrevida no tempo {time}: {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Profile</source>
      <translation>Perfil</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Heat map</source>
      <translation>Mapa de calor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Scatter</source>
      <translation>Dispersão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Rows</source>
      <translation>Linhas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Reliability</source>
      <translation>Confiabilidade</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <location filename="../../../core/kernalign/workflows/grouping.py" />
      <source>Connected shapes</source>
      <translation>Formas conexas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Compare methods</source>
      <translation>Comparar métodos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Learn in batches</source>
      <translation>Aprender em lotes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Find similar rows</source>
      <translation>Buscar semelhantes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Clusters joined where nothing separates them, so that rings and chains come out whole.</source>
      <translation>Grupos unidos onde nada os separa, para que anéis e cadeias saiam inteiros.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Connected shapes, new rows and other methods.</source>
      <translation>Formas conexas, novas linhas e outros métodos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>No clusters yet</source>
      <translation>Ainda não há grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Show as {count} connected shapes</source>
      <translation>Mostrar como {count} formas conexas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>The pages, exports and report now give “{title}” instead of the run's own clusters.</source>
      <translation>As páginas, as exportações e o relatório agora trazem “{title}” em vez dos grupos da execução.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tab.py" />
      <source>Back to the run's own</source>
      <translation>Voltar aos da execução</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>How numbers are summarized.</source>
      <translation>Como os números são resumidos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>Copy the table with its layout, to paste into a document or a spreadsheet.</source>
      <translation>Copia a tabela formatada, para colar em um documento ou em uma planilha.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>Save as a Word document or a workbook.</source>
      <translation>Salva como documento do Word ou planilha.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/table_one_view.py" />
      <source>table 1</source>
      <translation>tabela 1</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <location filename="../../../core/kernalign/workflows/project.py" />
      <source>Shape {number}</source>
      <translation>Forma {number}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <source>cut</source>
      <translation>corte</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/workflows/grouping.py" />
      <source>Cluster</source>
      <translation>Grupo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/tree_figure.py" />
      <source>Separation</source>
      <translation>Separação</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>Number of clusters</source>
      <translation>Número de grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Score</source>
      <translation>Escore</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>{count} clusters: score {score:.3f}</source>
      <translation>{count} grupos: escore {score:.3f}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>Click to show them.</source>
      <translation>Clique para mostrá-los.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>dissolves under {value}</source>
      <translation>se desfaz abaixo de {value}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>stable from {value}</source>
      <translation>estável desde {value}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_figures.py" />
      <source>Stability {value:.2f}</source>
      <translation>Estabilidade {value:.2f}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Show the best answer again.</source>
      <translation>Volta a mostrar a melhor resposta.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Work out the verdict and the stability, which were stopped.</source>
      <translation>Calcula o veredito e a estabilidade, que foram interrompidos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Test the clusters</source>
      <translation>Testar os grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Score by number of clusters</source>
      <translation>Escore por número de grupos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Stability when the rows are resampled</source>
      <translation>Estabilidade na reamostragem</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>The index is 1 when the clusters are the classes, and near 0 when they agree by chance alone.</source>
      <translation>O índice é 1 quando os grupos são as classes e fica perto de 0 quando só concordam por acaso.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>Comparing with the classes</source>
      <translation>Comparando com as classes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/clusters/trust_page.py" />
      <source>The label has too many classes, or none, to compare with.</source>
      <translation>O rótulo tem classes demais para comparar, ou não tem nenhuma.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <source>Double-click to change</source>
      <translation>Clique duas vezes para alterar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <source>Nearly repeats “{name}”</source>
      <translation>Quase repete “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <location filename="../../../core/kernalign/data/options.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Missing</source>
      <translation>Ausentes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/columns.py" />
      <source>Remark</source>
      <translation>Observação</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/notes.py" />
      <source>More notes</source>
      <translation>Mais notas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/notes.py" />
      <location filename="../../../app/kernalign_app/widgets/notice.py" />
      <source>Dismiss</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/notes.py" />
      <source>Use as features</source>
      <translation>Usar como atributos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <source>Order of {names}</source>
      <translation>Ordem de {names}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <source>Reverse</source>
      <translation>Inverter</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/order_dialog.py" />
      <source>From the lowest to the highest: they count as 1, 2, 3… Those not ticked count as missing.</source>
      <translation>Do menor para o maior: contam como 1, 2, 3… Os não marcados contam como ausentes.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>New name</source>
      <translation>Novo nome</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Results and figures will use the new name. Exported rows keep the one in your file.</source>
      <translation>Os resultados e as figuras usarão o novo nome. As linhas exportadas mantêm o do seu arquivo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Rename “{name}”</source>
      <translation>Renomear “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Type a new name beside a category. Those with the same name are merged.</source>
      <translation>Digite um novo nome ao lado de uma categoria. As que tiverem o mesmo nome serão unidas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Categories of “{name}”</source>
      <translation>Categorias de “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Keep rows by “{name}”</source>
      <translation>Filtrar linhas por “{name}”</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>The other rows are excluded, and so are those where this column is empty.</source>
      <translation>As demais linhas ficam de fora, assim como aquelas em que esta coluna está vazia.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_dialogs.py" />
      <source>Tick at least one category.</source>
      <translation>Marque pelo menos uma categoria.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>Rename…</source>
      <translation>Renomear…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>Merge or rename categories…</source>
      <translation>Unir ou renomear categorias…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>Keep rows where…</source>
      <translation>Manter as linhas em que…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>Take the logarithm</source>
      <translation>Aplicar logaritmo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>Taking the logarithm</source>
      <translation>Aplicando o logaritmo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/step_menu.py" />
      <source>A survival column has changed. Choose its time and event again.</source>
      <translation>Uma coluna da sobrevida mudou. Escolha de novo o tempo e o evento.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>See how the file was read, and read it another way.</source>
      <translation>Veja como o arquivo foi lido e leia-o de outra forma.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Transpose</source>
      <translation>Transpor</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Swap rows and columns, where the samples are in columns.</source>
      <translation>Troca linhas e colunas, quando as amostras estão nas colunas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Exclude</source>
      <translation>Deixar de fora</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Leave the selected rows out of every analysis.</source>
      <translation>Deixa as linhas selecionadas fora de todas as análises, sem apagá-las.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Include</source>
      <translation>Reincluir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Use the selected rows again, or all rows if none is selected.</source>
      <translation>Volta a usar as linhas selecionadas, ou todas se nenhuma estiver selecionada.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Find a column</source>
      <translation>Localizar coluna</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>List only the columns whose name holds this text.</source>
      <translation>Lista só as colunas cujo nome contém este texto.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Set near-duplicates aside</source>
      <translation>Dispensar redundantes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>A column that repeats another counts twice in the distances. This makes it describe only.</source>
      <translation>Uma coluna que repete outra conta em dobro nas distâncias. Isto a torna só descritiva.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Change the type of the selected columns.</source>
      <translation>Altera o tipo das colunas selecionadas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Change the role of the selected columns.</source>
      <translation>Altera o papel das colunas selecionadas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Change</source>
      <translation>Alterar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Rename a column, merge its categories, keep rows by it, or take its logarithm.</source>
      <translation>Renomeia uma coluna, une suas categorias, filtra as linhas por ela ou aplica o logaritmo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Columns</source>
      <translation>Colunas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Summarizing the columns</source>
      <translation>Resumindo as colunas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Set aside: {names}</source>
      <translation>Agora só descritivas: {names}</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>Transposing</source>
      <translation>Transpondo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>{rows:,} rows, with {features:,} of {all:,} columns as features and no label.</source>
      <translation>{rows:,} linhas, com {features:,} das {all:,} colunas como atributos e sem rótulo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/data/tab.py" />
      <source>{rows:,} rows, with {features:,} of {all:,} columns as features and “{label}” as the label.</source>
      <translation>{rows:,} linhas, com {features:,} das {all:,} colunas como atributos e “{label}” como rótulo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Open a table first.</source>
      <translation>Abra uma tabela primeiro.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Run the search to find the clusters.</source>
      <translation>Execute a busca para encontrar os grupos.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>The search found no valid clusters. The Alignment tab says why.</source>
      <translation>A busca não encontrou grupos válidos. A aba Alinhamento explica o motivo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Stopped.</source>
      <translation>Interrompido.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>table</source>
      <translation>tabela</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>Sorting</source>
      <translation>Ordenando</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/page.py" />
      <source>figure</source>
      <translation>figura</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/readings.py" />
      <source>Other readings:</source>
      <translation>Outras leituras:</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/readings.py" />
      <source>Other ways to group the rows. The percentage is the support: how far the methods that voted agree with it.</source>
      <translation>Outras formas de agrupar as linhas. A porcentagem é o apoio: o quanto os métodos que votaram concordam com cada uma.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>γ and accuracy</source>
      <translation>γ e acurácia</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>A, σ and c</source>
      <translation>A, σ e c</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Each split</source>
      <translation>Cada divisão</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Which figures the table shows.</source>
      <translation>Os valores que a tabela mostra.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Which figure the boxes show.</source>
      <translation>O valor que as caixas mostram.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Each box holds the middle half of the splits. Grey is the reference σ; orange collapsed.</source>
      <translation>Cada caixa contém a metade central das divisões. Cinza: σ de referência; laranja: colapso.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Show the kernel and proximity matrices of the selected row's table, at its mean σ and c.</source>
      <translation>Mostra as matrizes de kernel e de proximidade da tabela da linha selecionada, com seus σ e c médios.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Open matrices</source>
      <translation>Abrir matrizes</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Save all the study's figures as one table.</source>
      <translation>Salva todos os valores do estudo em uma só tabela.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>Over the splits</source>
      <translation>Ao longo das divisões</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>A study splits each table many times, and reports how steady σ, the number of clusters and the accuracy are.
It runs on the tables in the list, when you press “Run the study”.</source>
      <translation>Um estudo divide cada tabela várias vezes e mostra quanto variam σ, o número de grupos e a acurácia.
Ele usa as tabelas da lista, quando você clica em “Executar o estudo”.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/results.py" />
      <source>study</source>
      <translation>estudo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Run the study</source>
      <translation>Executar o estudo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Stopping keeps the finished rows.</source>
      <translation>Ao parar, as linhas concluídas são mantidas.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>The seed and the other search settings are the side panel's.</source>
      <translation>A semente e as demais configurações da busca são as do painel lateral.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Protocol of the study</source>
      <translation>Protocolo do estudo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <source>Add tables</source>
      <translation>Adicionar tabelas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tab.py" />
      <location filename="../../../core/kernalign/workflows/study/study.py" />
      <source>Starting the study</source>
      <translation>Iniciando o estudo</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <location filename="../../../app/kernalign_app/widgets/dialogs.py" />
      <source>Tables</source>
      <translation>Tabelas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>Add</source>
      <translation>Adicionar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>Add tables to the study.</source>
      <translation>Adiciona tabelas ao estudo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>Files…</source>
      <translation>Arquivos…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>The open table</source>
      <translation>A tabela aberta</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>Take this table out of the study.</source>
      <translation>Retira esta tabela do estudo.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>This table's column of classes. Without one, only A, σ and c are studied.</source>
      <translation>A coluna de classes desta tabela. Sem ela, só A, σ e c são estudados.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <source>A σ from elsewhere, whose LS-SVM is scored on the same splits of this table. Divide a σ of exp(−d² / σ²) by √2.</source>
      <translation>Um σ de outra fonte, cuja LS-SVM é avaliada nas mesmas divisões desta tabela. Se o σ é de exp(−d² / σ²), divida-o por √2.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/views/study/tables.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference σ</source>
      <translation>σ de referência</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/basics.py" />
      <source>Copy or export</source>
      <translation>Copiar ou exportar</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/dialogs.py" />
      <source>{name} already exists. Replace it?</source>
      <translation>{name} já existe. Deseja substituí-lo?</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/dialogs.py" />
      <source>Replace</source>
      <translation>Substituir</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/drawing_images.py" />
      <source>The picture could not be made: {cause}.</source>
      <translation>Não foi possível gerar a imagem: {cause}.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/drawing_images.py" />
      <source>{width:,} × {height:,} pixels are too many. Choose a lower resolution, or PDF or SVG.</source>
      <translation>{width:,} × {height:,} pixels é demais. Escolha uma resolução menor, ou PDF ou SVG.</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure.py" />
      <source>Copy picture</source>
      <translation>Copiar imagem</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure.py" />
      <source>Export picture…</source>
      <translation>Exportar imagem…</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure.py" />
      <source>Reset zoom</source>
      <translation>Restaurar zoom</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Horizontal axis</source>
      <translation>Eixo horizontal</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Vertical axis</source>
      <translation>Eixo vertical</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Panel</source>
      <translation>Painel</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Export picture</source>
      <translation>Exportar imagem</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Width</source>
      <translation>Largura</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Height</source>
      <translation>Altura</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Text size</source>
      <translation>Tamanho do texto</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>One column</source>
      <translation>Uma coluna</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Two columns</source>
      <translation>Duas colunas</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>None, as journals prefer</source>
      <translation>Nenhum, como nos periódicos</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Legend</source>
      <translation>Legenda</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Resolution</source>
      <translation>Resolução</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>{width:,} × {height:,} pixels</source>
      <translation>{width:,} × {height:,} pixels</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_dialog.py" />
      <source>sharp at any size, with text that can be edited</source>
      <translation>nítida em qualquer tamanho, com texto editável</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_export.py" />
      <source>SVG drawing</source>
      <translation>Desenho SVG</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_export.py" />
      <source>PNG picture</source>
      <translation>Imagem PNG</translation>
    </message>
    <message>
      <location filename="../../../app/kernalign_app/widgets/figure_export.py" />
      <source>TIFF picture</source>
      <translation>Imagem TIFF</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/aligner.py" />
      <source>KernelAligner is the alignment alone. For the consensus, use ConsensusClustering.</source>
      <translation>KernelAligner faz só o alinhamento. Para o consenso, use ConsensusClustering.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Robust</source>
      <translation>Robusto</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Original (2009)</source>
      <translation>Original (2009)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Consensus</source>
      <translation>Consenso</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Particle swarm</source>
      <translation>Enxame (PSO)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Genetic algorithm</source>
      <translation>Genético (AG)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Exhaustive sweep</source>
      <translation>Exaustivo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Its own best</source>
      <translation>Seu melhor ponto</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The current leader</source>
      <translation>A líder atual</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Optimizer values</source>
      <translation>Valores do otimizador</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Fuzzy C-Means</source>
      <translation>Fuzzy C-Means</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/supervised/options.py" />
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Advanced</source>
      <translation>Avançado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Consensus lets several geometries vote, and suits any table. Robust is the alignment alone, for round clusters. Original follows the 2009 dissertation, and can fail on wide tables.</source>
      <translation>No Consenso, várias geometrias votam, e ele serve para qualquer tabela. O Robusto é só o alinhamento, para grupos arredondados. O Original segue a dissertação de 2009 e pode falhar em tabelas com muitas colunas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Optimizer</source>
      <translation>Otimizador</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>How candidate values of σ and of the number of clusters are proposed.</source>
      <translation>Como são propostos os candidatos a σ e a número de grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Fix the number of clusters, or let the search find it.</source>
      <translation>Fixe o número de grupos ou deixe que a busca o encontre.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Population</source>
      <translation>População</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>How many candidates are tried in each generation.</source>
      <translation>Quantos candidatos são testados em cada geração.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Generations</source>
      <translation>Gerações</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The most generations. The search stops earlier once its best candidate no longer changes.</source>
      <translation>O máximo de gerações. A busca para antes se o melhor candidato deixa de mudar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Initial range from</source>
      <translation>Faixa inicial: de</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Original method only: the lowest σ and number of clusters drawn for the first generation.</source>
      <translation>Só no método original: o menor σ e o menor número de grupos sorteados para a primeira geração.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Initial range to</source>
      <translation>Faixa inicial: até</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Original method only: the highest σ and number of clusters drawn for the first generation.</source>
      <translation>Só no método original: o maior σ e o maior número de grupos sorteados para a primeira geração.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Crossover</source>
      <translation>Cruzamento</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Genetic algorithm: the share of each generation that is bred from two parents.</source>
      <translation>Algoritmo genético: a fração de cada geração que nasce de dois pais.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Mutation</source>
      <translation>Mutação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Genetic algorithm: the share of each generation that is changed at random.</source>
      <translation>Algoritmo genético: a fração de cada geração que é alterada ao acaso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Inertia</source>
      <translation>Inércia</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Particle swarm: how much of its speed a particle keeps. More explores further.</source>
      <translation>Enxame de partículas: quanto da velocidade uma partícula conserva. Valores maiores exploram mais longe.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Correction factor</source>
      <translation>Fator de correção</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Particle swarm: how strongly particles are pulled towards the best places found.</source>
      <translation>Enxame de partículas: a força com que as partículas são atraídas para as melhores posições encontradas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Final sweep</source>
      <translation>Varredura final</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Finish by trying every number of clusters, so that luck plays no part.</source>
      <translation>Termina testando todos os números de grupos, para não depender da sorte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/clustering/fcm.py" />
      <source>Fuzziness m</source>
      <translation>Nebulosidade m</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Near 1, each row belongs to one cluster; higher values share rows between clusters. Automatic is 2 in the original method, and suited to the table in the robust one.</source>
      <translation>Perto de 1, cada linha pertence a um só grupo; valores maiores repartem as linhas entre os grupos. No automático, é 2 no método original e ajustada à tabela no robusto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/clustering/fcm.py" />
      <source>Iterations</source>
      <translation>Iterações</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The most iterations of one Fuzzy C-Means run.</source>
      <translation>O máximo de iterações de uma rodada do Fuzzy C-Means.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/clustering/fcm.py" />
      <source>Minimum improvement</source>
      <translation>Melhora mínima</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>A run ends when an iteration improves its objective by less. 0 runs every iteration.</source>
      <translation>Uma rodada termina quando uma iteração melhora o objetivo menos que isto. Com 0, todas as iterações são feitas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <location filename="../../../core/kernalign/clustering/fcm.py" />
      <source>Starts</source>
      <translation>Inicializações</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The best of this many starts is kept. Automatic is 3, or 1 in the original method.</source>
      <translation>Fica a melhor entre este número de inicializações. No automático, são 3, ou 1 no método original.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Kernel</source>
      <translation>Kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>How similarity falls with distance d. Gaussian: exp(−d² / 2σ²). Laplacian: exp(−d / σ).</source>
      <translation>Como a similaridade cai com a distância d. Gaussiano: exp(−d² / 2σ²). Laplaciano: exp(−d / σ).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Distance</source>
      <translation>Distância</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Mahalanobis discounts columns that repeat each other. It needs many more rows than columns.</source>
      <translation>A de Mahalanobis desconta colunas redundantes. Exige muito mais linhas que colunas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Fix σ, in the units of the scaled data, or let the search find it.</source>
      <translation>Fixe σ, nas unidades dos dados normalizados, ou deixe que a busca o encontre.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Smallest σ</source>
      <translation>σ mínimo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Automatic is 0.02 median distances between rows, or 0.1 in the original method.</source>
      <translation>No automático, é 0,02 vez a distância mediana entre linhas, ou 0,1 no método original.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Largest σ</source>
      <translation>σ máximo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Automatic is 5 median distances between rows, or no limit in the original method.</source>
      <translation>No automático, é 5 vezes a distância mediana entre linhas, ou sem limite no método original.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Fewest clusters</source>
      <translation>Mínimo de grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The search tries no fewer clusters.</source>
      <translation>A busca não testa menos grupos que isto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Most clusters</source>
      <translation>Máximo de grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Automatic is the square root of the number of rows, up to 50, or 50 in the original method.</source>
      <translation>No automático, é a raiz quadrada do número de linhas, até 50, ou 50 no método original.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Rows searched</source>
      <translation>Linhas na busca</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Larger tables are searched on a random sample of at most this many rows. Every row gets a cluster.</source>
      <translation>Em tabelas maiores, a busca usa uma amostra aleatória com no máximo este número de linhas. Todas as linhas recebem um grupo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Seed</source>
      <translation>Semente</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>The same seed gives the same result.</source>
      <translation>A mesma semente dá o mesmo resultado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>A particle follows</source>
      <translation>A partícula segue</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>What pulls a particle, besides the swarm's best place so far. Automatic is the current generation's leader in the original method, as published, and its own best place in the others.</source>
      <translation>O que atrai uma partícula, além da melhor posição do enxame até o momento. No automático, é a líder da geração atual no método original, como publicado, e a melhor posição da própria partícula nos demais.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Clusters from the consensus</source>
      <translation>Nº de grupos do consenso</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Robust and original methods, in a run or a study: the consensus fixes the number of clusters, unless you did, and only σ is searched.</source>
      <translation>Métodos robusto e original, em uma execução ou um estudo: o consenso fixa o número de grupos, a menos que você o tenha fixado, e só σ é buscado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Distance in Fuzzy C-Means</source>
      <translation>Distância no FCM</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>Robust and original methods: the distance that forms the clusters. Automatic is the kernel's.</source>
      <translation>Métodos robusto e original: a distância que forma os grupos no Fuzzy C-Means. No automático, é a do kernel.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/options.py" />
      <source>“{low}” ({lowest}) must not exceed “{high}” ({highest}).</source>
      <translation>“{low}” ({lowest}) não pode ser maior que “{high}” ({highest}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/search.py" />
      <source>Measuring the distances between rows</source>
      <translation>Medindo as distâncias entre as linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/search.py" />
      <location filename="../../../core/kernalign/consensus/search.py" />
      <source>Assigning every row to a cluster</source>
      <translation>Atribuindo cada linha a um grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/search.py" />
      <source>Searching for σ and the number of clusters</source>
      <translation>Buscando σ e o número de grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/alignment/stability.py" />
      <source>Resampling the rows to see which clusters hold</source>
      <translation>Reamostrando as linhas para ver quais grupos se mantêm</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/art.py" />
      <location filename="../../../core/kernalign/clustering/resonance.py" />
      <source>Learning categories</source>
      <translation>Aprendendo categorias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/groups.py" />
      <location filename="../../../core/kernalign/consensus/search.py" />
      <source>Looking for connected shapes</source>
      <translation>Procurando formas conexas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>The data must be a table of rows and columns.</source>
      <translation>Os dados devem ser uma tabela de linhas e colunas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>The table has no rows.</source>
      <translation>A tabela não tem linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>The table has no usable column. Choose at least one column as a feature.</source>
      <translation>A tabela não tem coluna utilizável. Escolha pelo menos uma coluna como atributo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>Row {row:,}, column {column:,} is missing (NaN). Fill it in or drop the row.</source>
      <translation>O valor da linha {row:,}, coluna {column:,} está ausente (NaN). Preencha-o ou descarte a linha.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>Row {row:,}, column {column:,} is infinite. Correct it or drop the row.</source>
      <translation>O valor da linha {row:,}, coluna {column:,} é infinito. Corrija-o ou descarte a linha.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>The table has only one row (one sample). Clusters need at least two.</source>
      <translation>A tabela tem só uma linha (uma amostra). Para agrupar, são necessárias pelo menos duas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>All rows are equal in the columns used, so there are no clusters to find.</source>
      <translation>Todas as linhas são iguais nas colunas usadas; assim, não há grupos a encontrar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/points.py" />
      <source>{clusters:,} clusters were asked for, but the table has only {count:,} distinct rows. Ask for fewer clusters.</source>
      <translation>Foram pedidos {clusters:,} grupos, mas a tabela tem só {count:,} linhas distintas. Peça menos grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/resonance.py" />
      <source>Vigilance</source>
      <translation>Vigilância</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/resonance.py" />
      <source>Choice parameter</source>
      <translation>Parâmetro de escolha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/resonance.py" />
      <source>Learning rate</source>
      <translation>Taxa de aprendizado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/resonance.py" />
      <source>New categories</source>
      <translation>Novas categorias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/som.py" />
      <source>Map height</source>
      <translation>Altura do mapa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/som.py" />
      <source>Map width</source>
      <translation>Largura do mapa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/som.py" />
      <source>Epochs</source>
      <translation>Épocas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/som.py" />
      <source>Final radius</source>
      <translation>Raio final</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/clustering/som.py" />
      <source>Training the self-organizing map</source>
      <translation>Treinando o mapa auto-organizável</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/consensus/search.py" />
      <location filename="../../../core/kernalign/workflows/prediction/importance.py" />
      <source>Weighing the columns</source>
      <translation>Avaliando a importância das colunas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/consensus/search.py" />
      <source>Comparing the geometries</source>
      <translation>Comparando as geometrias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Numeric</source>
      <translation>Numérica</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Categorical</source>
      <translation>Categórica</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Ordered</source>
      <translation>Ordinal</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Feature</source>
      <translation>Atributo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Describe only</source>
      <translation>Só descritiva</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Row name</source>
      <translation>Nome da linha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Latitude</source>
      <translation>Latitude</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Longitude</source>
      <translation>Longitude</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Ignored</source>
      <translation>Ignorada</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Your choice</source>
      <translation>Escolha sua</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>The file says so</source>
      <translation>Indicado no arquivo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Named like a class</source>
      <translation>Tem nome de classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>The first column, unlike the others</source>
      <translation>A primeira coluna, diferente das demais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>The last column, with few values</source>
      <translation>A última coluna, com poucos valores</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>The only column of categories</source>
      <translation>A única coluna de categorias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Identifies the rows</source>
      <translation>Identifica as linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Counts the rows</source>
      <translation>Numera as linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>A code, not a measurement</source>
      <translation>Um código, não uma medida</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>A date or a time</source>
      <translation>Uma data ou um horário</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>A map coordinate</source>
      <translation>Uma coordenada geográfica</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Free text</source>
      <translation>Texto livre</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Too many categories</source>
      <translation>Categorias demais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>The same in every row</source>
      <translation>Igual em todas as linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Has no values</source>
      <translation>Não tem valores</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Mostly missing</source>
      <translation>Maioria de valores ausentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Mixes numbers and text</source>
      <translation>Mistura números e texto</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Looks like an earlier result</source>
      <translation>Parece um resultado anterior</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Added by the program that saved the file</source>
      <translation>Criada pelo programa que salvou o arquivo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/columns.py" />
      <source>Repeats the label</source>
      <translation>Repete o rótulo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>A column needs a name.</source>
      <translation>A coluna precisa de um nome.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>“{name}” is not numeric, so it has no logarithm.</source>
      <translation>“{name}” não é numérica; por isso, não tem logaritmo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>“{text}” is not a number.</source>
      <translation>“{text}” não é um número.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>“{text}” could be {small} or {large}. Leave out the thousands mark, or add a final 0 to the decimals.</source>
      <translation>“{text}” pode ser {small} ou {large}. Omita o separador de milhares ou acrescente um 0 ao fim das casas decimais.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>No row would be left where {condition}.</source>
      <translation>Não há nenhuma linha restante em que {condition}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/editing.py" />
      <source>There is already a column “{name}”.</source>
      <translation>Já existe uma coluna “{name}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/examples.py" />
      <source>There is no example “{key}”. Choose from {keys}.</source>
      <translation>Não há exemplo “{key}”. Escolha entre {keys}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/archives.py" />
      <source>The zip file holds no table in a format that can be read.</source>
      <translation>O arquivo zip não contém tabela em um formato que possa ser lido.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/archives.py" />
      <source>The file is packed several times over. Unpack it first.</source>
      <translation>O arquivo foi compactado várias vezes. Descompacte-o antes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/archives.py" />
      <source>The file cannot be unpacked: {cause}</source>
      <translation>Não é possível descompactar o arquivo: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/archives.py" />
      <source>Unpacking</source>
      <translation>Descompactando</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/arff.py" />
      <location filename="../../../core/kernalign/data/files/delimited.py" />
      <location filename="../../../core/kernalign/data/files/grid.py" />
      <location filename="../../../core/kernalign/data/files/packages.py" />
      <location filename="../../../core/kernalign/data/files/r_data.py" />
      <source>Reading the rows</source>
      <translation>Lendo as linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/arff.py" />
      <source>The ARFF file cannot be read: {cause}</source>
      <translation>Não é possível ler o arquivo ARFF: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/arff.py" />
      <location filename="../../../core/kernalign/data/files/tabulate.py" />
      <source>The file has column names, but no rows of data.</source>
      <translation>O arquivo tem nomes de colunas, mas nenhuma linha de dados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/choice.py" />
      <source>The file has no “{name}”. It holds {names}.</source>
      <translation>O arquivo não tem “{name}”. Ele contém {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/choice.py" />
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <location filename="../../../core/kernalign/data/files/opening.py" />
      <source>The file is empty.</source>
      <translation>O arquivo está vazio.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/choice.py" />
      <source>The file holds several tables. Which one should be read?</source>
      <translation>O arquivo contém várias tabelas. Qual delas deve ser lida?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/delimited.py" />
      <source>A quotation mark in row {row} is not closed, so the rows after it cannot be told apart.</source>
      <translation>Há aspas não fechadas na linha {row}; por isso, não é possível separar as linhas seguintes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/dialect.py" />
      <source>The file is not {encoding} text. Which encoding does it use?</source>
      <translation>O arquivo não é texto em {encoding}. Qual codificação ele usa?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>The header must be among the first {count} rows.</source>
      <translation>O cabeçalho deve estar entre as primeiras {count} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>The first data row must come after the header row.</source>
      <translation>A primeira linha de dados deve vir depois do cabeçalho.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>Row {row} has numbers, but also “{text}” where others have a number. Is it the header?</source>
      <translation>A linha {row} tem números, mas também “{text}” onde as outras têm um número. Ela é o cabeçalho?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>It holds the column names</source>
      <translation>Contém os nomes das colunas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>It is data, and there is no header</source>
      <translation>São dados, e não há cabeçalho</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>Row {row} looks like a header with {names} names, but the rows under it have {cells} cells. If numbers have decimal commas, save the file with semicolons between the cells.</source>
      <translation>A linha {row} parece um cabeçalho com {names} nomes, mas as linhas abaixo dela têm {cells} células. Se os números usam vírgula decimal, salve o arquivo com ponto e vírgula entre as células.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/layout.py" />
      <source>It is a title, and there is no header</source>
      <translation>É um título, e não há cabeçalho</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/libsvm.py" />
      <source>The LIBSVM file cannot be read: {cause}</source>
      <translation>Não é possível ler o arquivo LIBSVM: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/matlab.py" />
      <source>The MATLAB file holds no matrix of numbers.</source>
      <translation>O arquivo do MATLAB não contém nenhuma matriz numérica.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/matlab.py" />
      <source>MATLAB files of version 7.3 are not read. Save it again with the option -v7.</source>
      <translation>Arquivos do MATLAB na versão 7.3 não são lidos. Salve-o de novo com a opção -v7.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/matlab.py" />
      <source>The MATLAB file cannot be read: {cause}</source>
      <translation>Não é possível ler o arquivo do MATLAB: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/opening.py" />
      <source>“{name}” is not in a format of tables that can be read. Save it as CSV or xlsx.</source>
      <translation>“{name}” não está em um formato de tabela que possa ser lido. Salve-o como CSV ou xlsx.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/packages.py" />
      <location filename="../../../core/kernalign/data/files/r_data.py" />
      <source>The {program} file cannot be read: {cause}</source>
      <translation>Não é possível ler o arquivo do {program}: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/r_data.py" />
      <source>The R file holds no data frame and no matrix.</source>
      <translation>O arquivo do R não contém data frame nem matriz.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/remarks.py" />
      <source>Row {row} has {cells} cells where the table has {columns} columns: “{text}”. Correct the row, or choose another separator or other data rows.</source>
      <translation>A linha {row} tem {cells} células, mas a tabela tem {columns} colunas: “{text}”. Corrija a linha ou escolha outro separador ou outras linhas de dados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/remarks.py" />
      <source>Another table begins at row {row}. Which one should be read?</source>
      <translation>Outra tabela começa na linha {row}. Qual delas deve ser lida?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/remarks.py" />
      <source>The first</source>
      <translation>A primeira</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/remarks.py" />
      <source>The second</source>
      <translation>A segunda</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/tabulate.py" />
      <location filename="../../../core/kernalign/data/reading.py" />
      <source>Reading the columns</source>
      <translation>Lendo as colunas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/values.py" />
      <source>“{text}” in column “{name}”, row {row}, can be read in two ways, and the rest of the file does not say which. What is the decimal mark?</source>
      <translation>“{text}”, na coluna “{name}”, linha {row}, pode ser lido de duas formas, e o resto do arquivo não indica qual. Qual é o separador decimal?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/values.py" />
      <source>{text} is the whole number {value:.0f}</source>
      <translation>{text} é o número inteiro {value:.0f}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/values.py" />
      <source>{text} lies between {low} and {high}</source>
      <translation>{text} fica entre {low} e {high}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/values.py" />
      <source>“{name}” is a column of numbers, but for {cells}. What should become of such cells?</source>
      <translation>“{name}” é uma coluna de números, exceto por {cells}. O que fazer com essas células?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/workbook.py" />
      <source>Opening the workbook</source>
      <translation>Abrindo a planilha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/workbook.py" />
      <source>The workbook has a password. Save a copy without it.</source>
      <translation>A planilha tem senha. Salve uma cópia sem ela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/files/workbook.py" />
      <location filename="../../../core/kernalign/data/files/workbook_size.py" />
      <source>The file is not a workbook that can be read: {cause}</source>
      <translation>O arquivo não é uma planilha legível: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/formats.py" />
      <location filename="../../../core/kernalign/data/writing/paper_files.py" />
      <source>Excel workbook</source>
      <translation>Planilha do Excel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/formats.py" />
      <source>CSV</source>
      <translation>CSV</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/formats.py" />
      <source>Tab-separated text</source>
      <translation>Texto separado por tabulações</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/formats.py" />
      <source>SPSS</source>
      <translation>SPSS</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>A map file can take at most {size:,.0f} MB. Simplify it first.</source>
      <translation>Um arquivo de mapa pode ter no máximo {size:,.0f} MB. Simplifique-o antes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>{name} holds no polygons. Choose a file of regions.</source>
      <translation>{name} não contém polígonos. Escolha um arquivo de regiões.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>A map can have at most {count:,} regions.</source>
      <translation>Um mapa pode ter no máximo {count:,} regiões.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>The regions in {name} have no names or codes to join on.</source>
      <translation>As regiões de {name} não têm nomes nem códigos para vincular à tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>{name} is TopoJSON. Convert it to GeoJSON first.</source>
      <translation>{name} é TopoJSON. Converta-o antes para GeoJSON.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <location filename="../../../core/kernalign/data/shapefiles.py" />
      <source>{name} cannot be read: {cause}</source>
      <translation>Não é possível ler {name}: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/geojson.py" />
      <source>{name} is not a valid GeoJSON file.</source>
      <translation>{name} não é um arquivo GeoJSON válido.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/limits.py" />
      <source>The table is too large: {rows:,} rows by {columns:,} columns. The limits are {most_rows:,} rows, {most_columns:,} columns and {most_cells:,} cells. Save a part of it and open that.</source>
      <translation>A tabela é grande demais: {rows:,} linhas por {columns:,} colunas. Os limites são {most_rows:,} linhas, {most_columns:,} colunas e {most_cells:,} células. Salve uma parte dela e abra essa parte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/limits.py" />
      <source>The file is too large: its contents take {size:,.0f} MB, and the limit is {most:,.0f} MB. Save a part of it and open that.</source>
      <translation>O arquivo é grande demais: o conteúdo ocupa {size:,.0f} MB, e o limite é de {most:,.0f} MB. Salve uma parte dele e abra essa parte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Left out above the data: {items}.</source>
      <translation>Ignorado acima dos dados: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Left out below the data: {items}.</source>
      <translation>Ignorado abaixo dos dados: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Left out as headings or remarks between the data: {items}.</source>
      <translation>Ignorado por ser título ou observação no meio dos dados: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Left out as a summary of the other rows: {items}.</source>
      <translation>Ignorado por ser um resumo das outras linhas: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Some rows have too few cells, and their last ones count as missing: {items}.</source>
      <translation>Algumas linhas têm células a menos, e as últimas contam como ausentes: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, cells that are not numbers count as missing: {items}.</source>
      <translation>Em “{name}”, as células que não são números contam como ausentes: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, only the number was kept of these cells: {items}.</source>
      <translation>Em “{name}”, só o número foi aproveitado destas células: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>“{name}” is read as categories, because not all of it is numbers: {items}.</source>
      <translation>“{name}” é lida como categorias, porque nem tudo nela é número: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, these were joined with the category's usual spelling: {items}.</source>
      <translation>Em “{name}”, estas grafias foram unidas à grafia usual da categoria: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, {items} lies far from all other values. If it stands for a missing one, say so in the import options (--far-codes missing).</source>
      <translation>Em “{name}”, {items} fica longe de todos os outros valores. Se representa um valor ausente, indique isso nas opções de importação (--far-codes missing).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, {items} lies far from all other values, and counts as missing.</source>
      <translation>Em “{name}”, {items} fica longe de todos os outros valores e conta como ausente.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>A lone dash counts as missing in {items}. If it stands for zero, as in IBGE and DATASUS tables, say so in the import options (--dashes zero).</source>
      <translation>Um traço isolado conta como ausente em {items}. Se ele representa zero, como nas tabelas do IBGE e do DATASUS, indique isso nas opções de importação (--dashes zero).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>A lone dash counts as zero in {items}.</source>
      <translation>Um traço isolado conta como zero em {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>These columns also have irregular cells: {items}.</source>
      <translation>Estas colunas também têm células irregulares: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>“{name}” was read. The file also holds {items}.</source>
      <translation>Foi lida “{name}”. O arquivo também contém {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, these answers are not on its scale, and count as missing: {items}.</source>
      <translation>Em “{name}”, estas respostas não pertencem à escala e contam como ausentes: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Status flags beside the numbers were left out in {items}.</source>
      <translation>Os sinalizadores ao lado dos números foram ignorados em {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Read as boxes to tick, where a blank means “no”: {items}.</source>
      <translation>Lido como caixas de seleção, em que o branco significa “não”: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, {items} is read as a category, and not as a missing value.</source>
      <translation>Em “{name}”, {items} é lido como categoria, e não como valor ausente.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, {items} counts as missing, as it does among the numbers. If it names a place, say so in the import options (--na-cells text).</source>
      <translation>Em “{name}”, {items} conta como ausente, assim como entre os números. Se designa um lugar, indique isso nas opções de importação (--na-cells text).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Rows that the workbook hides or filters out were read too (--hidden-rows drop leaves them out): {items}.</source>
      <translation>As linhas ocultas ou filtradas na planilha também foram lidas (--hidden-rows drop as deixa de fora): {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Left out as hidden or filtered out in the workbook: {items}.</source>
      <translation>Ignorado por estar oculto ou filtrado na planilha: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Codes that the file declares or labels as no answer count as missing in {items}.</source>
      <translation>Os códigos que o arquivo declara ou rotula como falta de resposta contam como ausentes em {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Each row is a probe, and the samples are in the columns (--transpose makes them rows): {items}.</source>
      <translation>Cada linha é uma sonda, e as amostras estão nas colunas (--transpose as transforma em linhas): {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Shares and percentages were put on the scale that was learned from in {items}.</source>
      <translation>Proporções e porcentagens foram postas na escala dos dados aprendidos em {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>In “{name}”, excluded rows that have no logarithm count as missing: {items}.</source>
      <translation>Em “{name}”, as linhas deixadas de fora que não têm logaritmo contam como ausentes: {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Some rows do not meet the conditions that were set on {items}.</source>
      <translation>Algumas linhas não atendem às condições definidas para {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Not among the features ({name}): {items}.</source>
      <translation>Fora dos atributos ({name}): {items}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Keep these rows</source>
      <translation>Manter estas linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Read as categories</source>
      <translation>Ler como categorias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Count as missing</source>
      <translation>Contar como ausente</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Read as numbers</source>
      <translation>Ler como números</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Keep them apart</source>
      <translation>Manter separadas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Keep as numbers</source>
      <translation>Manter como números</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Keep the codes</source>
      <translation>Manter os códigos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Count as zero</source>
      <translation>Contar como zero</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Keep the flags</source>
      <translation>Manter os sinalizadores</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Read as a category</source>
      <translation>Ler como categoria</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Leave them out</source>
      <translation>Deixar de fora</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>Make samples rows</source>
      <translation>Pôr as amostras nas linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <source>“{text}” (row {row})</source>
      <translation>“{text}” (linha {row})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/notes.py" />
      <location filename="../../../core/kernalign/text.py" />
      <source>{items} and {count:,} more</source>
      <translation>{items} e mais {count:,}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Iris flowers</source>
      <translation>Flores de íris</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Wine</source>
      <translation>Vinhos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Breast cancer</source>
      <translation>Câncer de mama</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Gaussians, 1 per class</source>
      <translation>Gaussianas, 1 por classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Gaussians, 2 per class</source>
      <translation>Gaussianas, 2 por classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Gaussians, 3 per class</source>
      <translation>Gaussianas, 3 por classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Guesses</source>
      <translation>Suposições</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Sheet</source>
      <translation>Planilha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>The sheet of a workbook, or the matrix of a MATLAB file.</source>
      <translation>A planilha de uma pasta de trabalho, ou a matriz de um arquivo do MATLAB.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Separator</source>
      <translation>Separador</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What stands between the cells of a row.</source>
      <translation>O que separa as células de uma linha.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Comma</source>
      <translation>Vírgula</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Semicolon</source>
      <translation>Ponto e vírgula</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Tab</source>
      <translation>Tabulação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Spaces</source>
      <translation>Espaços</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Vertical bar</source>
      <translation>Barra vertical</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Decimal mark</source>
      <translation>Separador decimal</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What stands before the decimals. The other mark may separate thousands.</source>
      <translation>O que vem antes das casas decimais. O outro sinal pode separar os milhares.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Point (1,234.5)</source>
      <translation>Ponto (1,234.5)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Comma (1.234,5)</source>
      <translation>Vírgula (1.234,5)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Encoding</source>
      <translation>Codificação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>How letters are stored. Change it if accents look wrong.</source>
      <translation>Como as letras são armazenadas. Altere-a se os acentos aparecerem errados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>UTF-8</source>
      <translation>UTF-8</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>UTF-16</source>
      <translation>UTF-16</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Western European (Windows)</source>
      <translation>Ocidental (Win)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Central European (Windows)</source>
      <translation>Europa Central (Win)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Cyrillic (Windows)</source>
      <translation>Cirílico (Win)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Western European (DOS)</source>
      <translation>Ocidental (DOS)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Western European (Mac)</source>
      <translation>Ocidental (Mac)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Header row</source>
      <translation>Linha do cabeçalho</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>The row of the file that holds the column names; 0 if there is none.</source>
      <translation>A linha do arquivo que contém os nomes das colunas; 0 se não houver.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>First data row</source>
      <translation>Primeira linha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>The row of the file where the data begin.</source>
      <translation>A linha do arquivo em que os dados começam.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Last data row</source>
      <translation>Última linha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>The row of the file where the data end.</source>
      <translation>A linha do arquivo em que os dados terminam.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Stray cells</source>
      <translation>Células irregulares</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What to do where a column of numbers has a few cells such as &lt;0.5.</source>
      <translation>O que fazer quando uma coluna de números tem algumas células como &lt;0,5.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Count them as missing</source>
      <translation>Contar como ausentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Use the number in them</source>
      <translation>Usar o número delas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Read the column as categories</source>
      <translation>Ler como categorias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>A dash means</source>
      <translation>Traço significa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What a dash among numbers stands for. In IBGE and DATASUS tables it is zero.</source>
      <translation>O que significa um traço no meio de números. Nas tabelas do IBGE e do DATASUS, é zero.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Zero</source>
      <translation>Zero</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Also missing</source>
      <translation>Código de ausente</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Values that stand for a missing one in this file, such as -999, or 88; 99.</source>
      <translation>Valores que representam dado ausente neste arquivo, como -999 ou 88; 99.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Far codes</source>
      <translation>Códigos extremos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What to do with values such as 999 that lie far from the rest of their column.</source>
      <translation>O que fazer com valores como 999, que ficam longe do resto da coluna.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep them as numbers</source>
      <translation>Manter como números</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>NA means</source>
      <translation>NA significa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What NA stands for in a column of words. It is also the code of Namibia and of North America.</source>
      <translation>O que significa NA em uma coluna de palavras. É também a sigla da Namíbia e da América do Norte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>A category</source>
      <translation>Uma categoria</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Hidden rows</source>
      <translation>Linhas ocultas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What to do with the rows of a workbook that are hidden or filtered out.</source>
      <translation>O que fazer com as linhas ocultas ou filtradas de uma planilha.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep them</source>
      <translation>Manter</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep totals</source>
      <translation>Manter totais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Read totals and subtotals as rows of data.</source>
      <translation>Lê totais e subtotais como linhas de dados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep headings</source>
      <translation>Manter títulos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Read headings between the rows as rows of data.</source>
      <translation>Lê os títulos entre as linhas como linhas de dados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep spellings</source>
      <translation>Manter grafias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Do not join categories that differ only in case.</source>
      <translation>Não une categorias que só diferem em maiúsculas e minúsculas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep status flags</source>
      <translation>Manter sinalizadores</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Do not read “12.3 p” as the number 12.3.</source>
      <translation>Não lê “12,3 p” como o número 12,3.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Keep blanks missing</source>
      <translation>Manter brancos como ausentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Do not read a box that is not ticked as “no”.</source>
      <translation>Não lê uma caixa desmarcada como “não”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Samples are in columns</source>
      <translation>As amostras estão nas colunas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Swap rows and columns, so that each sample is a row.</source>
      <translation>Troca linhas e colunas, para que cada amostra seja uma linha.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Scaling</source>
      <translation>Normalização</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Puts the columns on a common scale, so that none dominates the distances. Automatic gives each the same spread, and evens out long tails.</source>
      <translation>Põe as colunas em uma escala comum, para que nenhuma domine as distâncias. No automático, todas ficam com a mesma dispersão, e as caudas longas são atenuadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Z-score</source>
      <translation>Escore z</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Min-max</source>
      <translation>Mín-máx</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Max-abs</source>
      <translation>Máx. absoluto</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Unit norm</source>
      <translation>Norma unitária</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Yeo-Johnson</source>
      <translation>Yeo-Johnson</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Quantile</source>
      <translation>Quantis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Missing values</source>
      <translation>Valores ausentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>What to do with rows that have empty cells. Automatic leaves them out when they are at most one in twenty, and otherwise fills the cells in.</source>
      <translation>O que fazer com as linhas que têm células vazias. No automático, elas ficam de fora se forem no máximo uma em vinte; caso contrário, as células são preenchidas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Drop the rows</source>
      <translation>Descartar linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/options.py" />
      <source>Fill in</source>
      <translation>Preencher</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/ordered.py" />
      <source>“{name}” has no value “{level}”. Its values are {values}.</source>
      <translation>“{name}” não tem o valor “{level}”. Seus valores são {values}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/ordered.py" />
      <source>An order needs two or more values, each once.</source>
      <translation>Uma ordem precisa de dois ou mais valores, sem repetição.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <location filename="../../../core/kernalign/data/stepping.py" />
      <location filename="../../../core/kernalign/data/table.py" />
      <source>These columns do not hold numbers: {names}.</source>
      <translation>Estas colunas não contêm números: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>There is no class “{name}”. The classes are {names}.</source>
      <translation>Não há classe “{name}”. As classes são {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>A model needs a label. Choose the column that holds what is to be predicted.</source>
      <translation>Um modelo precisa de um rótulo. Escolha a coluna que contém o que deve ser previsto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>“{name}” is infinite in row {row}. Correct the cell, exclude the row or ignore the column.</source>
      <translation>O valor de “{name}” é infinito na linha {row}. Corrija a célula, deixe a linha de fora ou ignore a coluna.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>To be predicted, “{name}” needs numbers that differ, in at least {count} rows.</source>
      <translation>Para ser prevista, a coluna “{name}” precisa ter números que variem, em pelo menos {count} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>The label “{name}” has only one class, or none, in the rows that are used, so there is nothing to tell apart. Choose a label with at least two classes.</source>
      <translation>O rótulo “{name}” tem só uma classe, ou nenhuma, nas linhas usadas; assim, não há o que distinguir. Escolha um rótulo com pelo menos duas classes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>The label “{name}” has {count:,} different values in {rows:,} rows. A classifier needs at most {most} classes, with several rows each. Choose another label.</source>
      <translation>O rótulo “{name}” tem {count:,} valores diferentes em {rows:,} linhas. Um classificador aceita no máximo {most} classes, com várias linhas cada. Escolha outro rótulo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/outcome.py" />
      <source>Only one class of “{name}” has more than one row. A classifier needs two such classes, so that it can learn from one row and be tested on another.</source>
      <translation>Só uma classe de “{name}” tem mais de uma linha. Um classificador precisa de duas classes assim, para aprender com uma linha e ser testado em outra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>The table lacks columns that are needed: {names}.</source>
      <translation>Faltam colunas necessárias na tabela: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Fewer than two rows are complete. Fill in missing values, or ignore the emptiest columns.</source>
      <translation>Há menos de duas linhas completas. Preencha os valores ausentes ou ignore as colunas mais vazias.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <location filename="../../../core/kernalign/workflows/batches.py" />
      <location filename="../../../core/kernalign/workflows/prediction/classify.py" />
      <location filename="../../../core/kernalign/workflows/prediction/folds.py" />
      <source>Preparing the table</source>
      <translation>Preparando a tabela</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>At least two rows are needed, and the table has {count} to use.</source>
      <translation>São necessárias pelo menos duas linhas, e a tabela tem {count} para usar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>All {count:,} rows were used.</source>
      <translation>Todas as {count:,} linhas foram usadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>{used:,} of {total:,} rows were used.</source>
      <translation>Foram usadas {used:,} das {total:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Rows outside the part being analysed: {count:,}.</source>
      <translation>Linhas fora da parte analisada: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Rows that you excluded: {count:,}.</source>
      <translation>Linhas que você deixou de fora: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Rows left out for missing values: {count:,}.</source>
      <translation>Linhas deixadas de fora por valores ausentes: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Missing cells filled in: {count:,}.</source>
      <translation>Células ausentes preenchidas: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Ordered answers count as 1, 2, 3… in {names}.</source>
      <translation>As respostas ordinais contam como 1, 2, 3… em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>Long tails were evened out (Yeo-Johnson) in {names}.</source>
      <translation>Caudas longas foram atenuadas (Yeo-Johnson) em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>All rows are equal in the feature columns, so there is nothing to tell apart.</source>
      <translation>Todas as linhas são iguais nas colunas de atributos; assim, não há o que distinguir.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>No column is usable as a feature: {causes}. Give at least one column the role “Feature”.</source>
      <translation>Nenhuma coluna serve como atributo: {causes}. Dê a pelo menos uma coluna o papel “Atributo”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>“{name}” must hold numbers, but holds “{text}”.</source>
      <translation>“{name}” deve conter números, mas contém “{text}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/preparation.py" />
      <source>With one column for each category the table would pass {most:,} cells. “{name}” has the most categories ({count:,}): give it the role “Describe only”.</source>
      <translation>Com uma coluna por categoria, a tabela passaria de {most:,} células. “{name}” é a que tem mais categorias ({count:,}): dê a ela o papel “Só descritiva”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/reading.py" />
      <source>The table has no data.</source>
      <translation>A tabela não tem dados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/reading.py" />
      <source>The clipboard holds no text. Copy the cells of a table first.</source>
      <translation>Não há texto na área de transferência. Copie antes as células de uma tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/reading.py" />
      <source>Pasted table</source>
      <translation>Tabela colada</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/reading.py" />
      <source>“{path}” cannot be opened: {cause}.</source>
      <translation>Não é possível abrir “{path}”: {cause}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/regions.py" />
      <source>Names or codes that several regions share: {count:,}.</source>
      <translation>Nomes ou códigos comuns a várias regiões: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/regions.py" />
      <source>The map's codes were matched without their seventh digit.</source>
      <translation>Os códigos do mapa foram comparados sem o sétimo dígito.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/regions.py" />
      <source>Names ending in “({ending})” were matched without it.</source>
      <translation>Os nomes terminados em “({ending})” foram comparados sem essa parte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/screening.py" />
      <source>Rows far outside the data that was learned from, marked in the column “far”: {count:,}. Do not trust their results before checking their units and values.</source>
      <translation>Linhas muito distantes dos dados aprendidos, marcadas na coluna “far”: {count:,}. Confira suas unidades e valores antes de confiar nos resultados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/screening.py" />
      <source>Values are far out of range in {names}.</source>
      <translation>Há valores muito fora da faixa em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/screening.py" />
      <source>Rows with no values, which got no result: {count:,}.</source>
      <translation>Linhas sem nenhum valor, que ficaram sem resultado: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/screening.py" />
      <source>“{column}” has new categories, which count as none of the known ones: {names}.</source>
      <translation>“{column}” tem novas categorias, que não contam como nenhuma das conhecidas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/screening.py" />
      <source>Rows with missing cells: {rows:,}. Typical values were filled in, in {names}.</source>
      <translation>Linhas com células ausentes: {rows:,}. Foram preenchidos valores típicos em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/shapefiles.py" />
      <source>{name} is not a valid shapefile.</source>
      <translation>{name} não é um shapefile válido.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/shapefiles.py" />
      <source>{name} holds several shapefiles: {names}. Unpack it, and choose one.</source>
      <translation>{name} contém vários shapefiles: {names}. Descompacte-o e escolha um.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/shapefiles.py" />
      <source>{name} holds no shapefile.</source>
      <translation>{name} não contém shapefile.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/shapefiles.py" />
      <source>{name} needs its .dbf file beside it, which names the regions.</source>
      <translation>{name} precisa ter na mesma pasta seu arquivo .dbf, que dá nome às regiões.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/stepping.py" />
      <source>{new} cannot be taken: “{name}” is {value} in row {row}. Rows like it: {count:,}. Correct them or leave them out.</source>
      <translation>Não é possível calcular {new}: “{name}” vale {value} na linha {row}. Linhas assim: {count:,}. Corrija-as ou deixe-as de fora.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/steps.py" />
      <source>“{name}” is one of {values}</source>
      <translation>“{name}” está entre os valores {values}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/summary.py" />
      <source>{low} to {high}</source>
      <translation>{low} a {high}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/table.py" />
      <source>“{name}” has {count:,} different values: too many to list.</source>
      <translation>“{name}” tem {count:,} valores diferentes: são muitos para listar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/table.py" />
      <source>Only one column can have the role “{role}”.</source>
      <translation>Só uma coluna pode ter o papel “{role}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/table.py" />
      <source>There is no column “{name}”. The columns are {names}.</source>
      <translation>Não há coluna “{name}”. As colunas são {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/table.py" />
      <source>“{rows}” is not a row or a range of rows between 1 and {last:,}.</source>
      <translation>“{rows}” não é uma linha nem um intervalo de linhas entre 1 e {last:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/export.py" />
      <source>At most {count:,} cells can be copied. Export the table instead.</source>
      <translation>É possível copiar no máximo {count:,} células. Em vez disso, exporte a tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/export.py" />
      <location filename="../../../core/kernalign/data/writing/paper_files.py" />
      <source>A table is written as {suffixes}, not as {name}.</source>
      <translation>A tabela é gravada como {suffixes}, não como {name}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/export.py" />
      <source>Row</source>
      <translation>Linha</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/output.py" />
      <source>{name} is an input file. Choose another name, so that it is kept.</source>
      <translation>{name} é um arquivo de entrada. Escolha outro nome, para preservá-lo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/spss.py" />
      <source>The SPSS file cannot be written: {cause}</source>
      <translation>Não é possível gravar o arquivo do SPSS: {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/spss.py" />
      <source>“{name}” has a text too long for SPSS. Export this table as CSV.</source>
      <translation>“{name}” tem um texto longo demais para o SPSS. Exporte esta tabela como CSV.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/workbook.py" />
      <source>A workbook holds at most {rows:,} rows and {columns:,} columns. Export this table as CSV.</source>
      <translation>Uma planilha comporta no máximo {rows:,} linhas e {columns:,} colunas. Exporte esta tabela como CSV.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/data/writing/workbook.py" />
      <source>A workbook's cell holds at most {count:,} letters, and “{name}” has more in row {row}. Export this table as CSV.</source>
      <translation>Uma célula de planilha comporta no máximo {count:,} caracteres, e “{name}” tem mais que isso na linha {row}. Exporte esta tabela como CSV.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Gaussian</source>
      <translation>Gaussiano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Laplacian</source>
      <translation>Laplaciano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Euclidean</source>
      <translation>Euclidiana</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Mahalanobis</source>
      <translation>Mahalanobis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Linear</source>
      <translation>Linear</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Polynomial</source>
      <translation>Polinomial</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Sigmoid</source>
      <translation>Sigmoide</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Manhattan</source>
      <translation>Manhattan</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Minkowski</source>
      <translation>Minkowski</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>Minkowski p</source>
      <translation>p de Minkowski</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/options.py" />
      <source>The power of the Minkowski distance: 1 is Manhattan and 2 is Euclidean.</source>
      <translation>O expoente da distância de Minkowski: 1 é a de Manhattan e 2 é a euclidiana.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/geometry/spaces.py" />
      <source>The Mahalanobis distance needs more rows than columns: with {rows:,} rows and {columns:,} columns, all rows would be equally far apart. Use the Euclidean distance.</source>
      <translation>A distância de Mahalanobis exige mais linhas que colunas: com {rows:,} linhas e {columns:,} colunas, todas as linhas ficariam igualmente distantes. Use a distância euclidiana.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/bea.py" />
      <source>The number of blocks must be from 1 to {rows:,}.</source>
      <translation>O número de blocos deve ser de 1 a {rows:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Minus</source>
      <translation>Minus</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Eigenvector</source>
      <translation>Autovetor</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Original order</source>
      <translation>Ordem original</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Centred eigenvector</source>
      <translation>Autovetor centrado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Normalized eigenvector</source>
      <translation>Autovetor normalizado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>SPIN side-to-side</source>
      <translation>SPIN lado a lado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>SPIN neighborhood</source>
      <translation>SPIN por vizinhança</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Bond energy (BEA)</source>
      <translation>Energia de ligação (BEA)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Optimal leaf order</source>
      <translation>Ordem ótima das folhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Similar clusters side by side, and the rows of each by their membership.</source>
      <translation>Grupos semelhantes lado a lado, com as linhas de cada um por ordem de pertinência.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Takes out the least typical row, again and again, as the dissertation does.</source>
      <translation>Retira repetidamente a linha menos típica, como na dissertação.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Sorts by the leading eigenvector: mostly from isolated rows to crowded ones.</source>
      <translation>Ordena pelo autovetor dominante: em geral, das linhas isoladas às de regiões densas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>The rows as they stand in the table.</source>
      <translation>As linhas como estão na tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Sorts along the strongest contrast between the rows.</source>
      <translation>Ordena ao longo do contraste mais forte entre as linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Evens out crowded and isolated rows first, then sorts across the widest gap.</source>
      <translation>Primeiro equilibra as linhas de regiões densas e as isoladas; depois, ordena de um lado ao outro do maior vazio.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Sends unlike rows to opposite ends. Shows gradients.</source>
      <translation>Leva linhas diferentes a extremos opostos. Mostra gradientes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Moves each row to where its neighbours are. Shows groups, chains and rings.</source>
      <translation>Move cada linha para junto de suas vizinhas. Mostra grupos, cadeias e anéis.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Inserts each row where it bonds best. The weakest bonds separate blocks.</source>
      <translation>Insere cada linha onde ela se liga melhor. As ligações mais fracas separam os blocos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/options.py" />
      <source>Turns the branches of a cluster tree until adjacent rows are as alike as they can be.</source>
      <translation>Gira os ramos de um dendrograma até que as linhas adjacentes fiquem o mais parecidas possível.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/seriation.py" />
      <source>There is no ordering called {name}. Choose one of {choices}.</source>
      <translation>Não há ordenação chamada {name}. Escolha entre {choices}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/seriation.py" />
      <source>The matrix has missing or infinite values. Remove those rows before ordering.</source>
      <translation>A matriz tem valores ausentes ou infinitos. Remova essas linhas antes de ordenar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/seriation.py" />
      <source>Ordering needs a square matrix of similarities, not shape {shape}.</source>
      <translation>A ordenação exige uma matriz quadrada de similaridades, não uma de dimensões {shape}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/ordering/seriation.py" />
      <source>At most {most:,} rows can be ordered. Order a sample.</source>
      <translation>É possível ordenar no máximo {most:,} linhas. Ordene uma amostra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>{matched:,} of {rows:,} rows are on the map, in {used:,} of {regions:,} regions.</source>
      <translation>{matched:,} das {rows:,} linhas estão no mapa, em {used:,} das {regions:,} regiões.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>No row matches a region. Choose a column and a property that hold the same codes.</source>
      <translation>Nenhuma linha corresponde a uma região. Escolha uma coluna e uma propriedade que contenham os mesmos códigos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>Few rows match a region, perhaps by chance. Check the map and the join.</source>
      <translation>Poucas linhas correspondem a uma região, talvez por acaso. Confira o mapa e o vínculo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>A region with several rows has the colour of their commonest cluster.</source>
      <translation>Uma região com várias linhas tem a cor do grupo mais comum entre elas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/maps.py" />
      <source>No analysed row has both a latitude and a longitude.</source>
      <translation>Nenhuma linha analisada tem latitude e longitude.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>{first} and {second}:  K = {kernel:.3f},  P = {proximity:.3f}</source>
      <translation>{first} e {second}:  K = {kernel:.3f};  P = {proximity:.3f}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Row {number}</source>
      <translation>Linha {number}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Both matrices are in the same order.</source>
      <translation>Mesma ordem nas duas matrizes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Both matrices follow the order of {matrix}.</source>
      <translation>As duas matrizes seguem a ordem de {matrix}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Each matrix takes its own order.</source>
      <translation>Cada matriz segue sua própria ordem.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Any clustering draws blocks: read the verdict.</source>
      <translation>Todo agrupamento forma blocos: leia o veredito.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Values are rounded to the nine levels of Minus.</source>
      <translation>Os valores são arredondados para os nove níveis do Minus.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>A sample of {shown:,} of the {rows:,} rows.</source>
      <translation>Amostra de {shown:,} das {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/matrices.py" />
      <source>Order</source>
      <translation>Ordem</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Rows: {count:,}, of which on a boundary: {near:,}</source>
      <translation>Linhas: {count:,}, das quais na fronteira entre grupos: {near:,}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Against “{label}”: adjusted Rand index {index:.2f}</source>
      <translation>Em relação a “{label}”: índice de Rand ajustado {index:.2f}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>No cluster</source>
      <translation>Sem grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Ambiguity</source>
      <translation>Ambiguidade</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>Next closest</source>
      <translation>Segundo grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/memberships.py" />
      <source>{name}: {share:.0%}</source>
      <translation>{name}: {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Principal components</source>
      <translation>Componentes principais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Kernel principal components</source>
      <translation>Componentes de kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Two features</source>
      <translation>Dois atributos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>The axes come from {count:,} random rows.</source>
      <translation>Os eixos vêm de {count:,} linhas sorteadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Rows without a position: {count:,}.</source>
      <translation>Linhas sem posição: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Component {number} ({share:.0%} of the variance)</source>
      <translation>Componente {number} ({share:.0%} da variância)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/projection.py" />
      <source>Kernel component {number} ({share:.0%} of the variance)</source>
      <translation>Componente de kernel {number} ({share:.0%} da variância)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/shapes.py" />
      <source>Part of {name}</source>
      <translation>Parte de {name}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/spreads.py" />
      <source>The {shown} strongest of {total:,} features.</source>
      <translation>Os {shown} mais fortes de {total:,} atributos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/spreads.py" />
      <source>{name}: {score:+.1f} standard deviations</source>
      <translation>{name}: {score:+.1f} desvios padrão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/pictures/spreads.py" />
      <source>A random sample of {shown:,} of the {total:,} rows is drawn.</source>
      <translation>É exibida uma amostra aleatória de {shown:,} das {total:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/assignment.py" />
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>{name}: {count:,}</source>
      <translation>{name}: {count:,}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/assignment.py" />
      <source>Rows assigned: {rows:,} ({counts}).</source>
      <translation>Linhas atribuídas: {rows:,} ({counts}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Accuracy on the earlier batches fell from {before:.0%} to {after:.0%}.</source>
      <translation>A acurácia nos lotes anteriores caiu de {before:.0%} para {after:.0%}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Accuracy on the earlier batches was kept: {before:.0%} before, {after:.0%} now.</source>
      <translation>A acurácia nos lotes anteriores se manteve: {before:.0%} antes, {after:.0%} agora.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>“{name}” was learned, with {share:.0%} accuracy.</source>
      <translation>O lote “{name}” foi aprendido, com acurácia de {share:.0%}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>“{name}” was learned. Categories of rows so far: {count:,}.</source>
      <translation>O lote “{name}” foi aprendido. Categorias de linhas até agora: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>New classes: {names}.</source>
      <translation>Novas classes: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Rows with values beyond the range of the first batch: {count:,}.</source>
      <translation>Linhas com valores fora da faixa do primeiro lote: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>A sample of {rows:,} rows was learned.</source>
      <translation>Foi aprendida uma amostra de {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Rows that found no room for a new category: {count:,}.</source>
      <translation>Linhas que não acharam vaga para uma nova categoria: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>The first batch had no label with classes, so there is no accuracy to measure.</source>
      <translation>O primeiro lote não tinha rótulo com classes; assim, não há acurácia a medir.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>This batch has no classes in “{name}”, so only ART and the map learned it.</source>
      <translation>Este lote não tem classes em “{name}”; por isso, só a ART e o mapa o aprenderam.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Each batch is tested on rows of its own that were set aside and never learned.</source>
      <translation>Cada lote é testado em linhas dele próprio, que foram reservadas e nunca aprendidas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>{count:,} (+{new:,})</source>
      <translation>{count:,} (+{new:,})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>{count:,}</source>
      <translation>{count:,}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Batch</source>
      <translation>Lote</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>ART categories</source>
      <translation>Categ. ART</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>ARTMAP categories</source>
      <translation>Categ. ARTMAP</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>New classes</source>
      <translation>Novas classes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Accuracy before</source>
      <translation>Acurácia antes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Just after</source>
      <translation>Logo após</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Now</source>
      <translation>Agora</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/batches.py" />
      <source>Map error</source>
      <translation>Erro do mapa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>All {count:,} rows were tested, in {folds} folds.</source>
      <translation>Todas as {count:,} linhas foram testadas, em {folds} dobras.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>{count:,} of {total:,} rows were tested, in {folds} folds.</source>
      <translation>Foram testadas {count:,} das {total:,} linhas, em {folds} dobras.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Not used, since their role is “Describe only”: {names}.</source>
      <translation>Colunas não usadas, por terem o papel “Só descritiva”: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Rows were taken to be independent: repeats were not looked for.</source>
      <translation>As linhas foram consideradas independentes: não se procuraram repetições.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The numbers in “{label}” were taken as a quantity, not as classes.</source>
      <translation>Os números de “{label}” foram tratados como quantidade, não como classes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The numbers in “{label}” were taken as classes, not as a quantity.</source>
      <translation>Os números de “{label}” foram tratados como classes, não como quantidade.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Each fold learned its scaling, missing values and tuning from its own training rows.</source>
      <translation>Cada dobra aprendeu a normalização, os valores ausentes e os hiperparâmetros com suas próprias linhas de treinamento.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The table has the folds' median σ; the final classifier finds its own.</source>
      <translation>A tabela traz a mediana de σ nas dobras; o classificador final encontra o seu próprio.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Each fold trained on at most {most:,} rows, so the final model usually does better.</source>
      <translation>Cada dobra treinou com no máximo {most:,} linhas; por isso, o modelo final costuma se sair melhor.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Rows left out for having no label: {count:,}.</source>
      <translation>Linhas deixadas de fora por não terem rótulo: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>It predicts “{name}” from a probability of {value:.2f}.</source>
      <translation>Ele prevê “{name}” a partir de uma probabilidade de {value:.2f}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>components</source>
      <translation>componentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>{count:,} support vectors</source>
      <translation>{count:,} vetores de suporte</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The final model took in more of the {rows:,} rows until it no longer changed.</source>
      <translation>O modelo final incorporou mais das {rows:,} linhas até deixar de mudar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The final model learned from {rows:,} rows.</source>
      <translation>O modelo final aprendeu com {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>The final model learned from {rows:,} rows: {values}.</source>
      <translation>O modelo final aprendeu com {rows:,} linhas: {values}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>{model} is clearly more accurate here. You can choose it as the model.</source>
      <translation>{model} acerta claramente mais aqui. Você pode escolher esse modelo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>This model is not clearly better than always guessing the mean.</source>
      <translation>Este modelo não é claramente melhor que apostar sempre na média.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>This model is not clearly better than chance.</source>
      <translation>Este modelo não é claramente melhor que o acaso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>One class holds most rows, and accuracy is not clearly above always guessing it. Look at recall, or turn on “Balance the classes”.</source>
      <translation>Uma classe reúne a maioria das linhas, e a acurácia não supera claramente a de apostar sempre nela. Veja a sensibilidade ou ative “Balancear as classes”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>This model is not clearly better than always guessing the majority.</source>
      <translation>Este modelo não é claramente melhor que apostar sempre na maioria.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Classes with a single row cannot be both learned and tested, and were left out: {names}.</source>
      <translation>Classes com uma só linha não podem ser aprendidas e também testadas, e ficaram de fora: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>These classes have fewer than {count} rows, so their rates are rough: {names}.</source>
      <translation>Estas classes têm menos de {count} linhas; por isso, suas taxas são imprecisas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>These classes come from a single group of rows, so no fold could both learn and test them: {names}.</source>
      <translation>Estas classes vêm de um só conjunto de linhas mantidas juntas; por isso, nenhuma dobra pôde aprendê-las e também testá-las: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>In {count} of the folds the search found no valid σ, because Fuzzy C-Means collapsed or had too few rows. Disregard the classifiers with the aligned σ, or use the robust method.</source>
      <translation>Em {count} das dobras a busca não encontrou um σ válido, porque o Fuzzy C-Means colapsou ou teve poucas linhas. Desconsidere os classificadores com σ alinhado ou use o método robusto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>On {rows:,} rows and {features:,} features, classifiers of “{label}”, among them least squares support vector machines (Suykens &amp; Vandewalle, 1999) with the σ found by kernel alignment (Queiroz, 2009), were compared on the same {folds} folds. Scaling, imputation, σ and γ were learned from each training part alone.</source>
      <translation>Com {rows:,} linhas e {features:,} atributos, classificadores de “{label}”, entre eles máquinas de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999) com o σ obtido por alinhamento de kernel (Queiroz, 2009), foram comparados nas mesmas {folds} dobras de validação cruzada. A normalização, a imputação, σ e γ foram aprendidos só com a parte de treinamento de cada dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>On {rows:,} rows and {features:,} features, {models} models of “{label}” were compared by cross-validation on the same {folds} folds. Scaling, imputation and tuning were learned from each training part alone.</source>
      <translation>Com {rows:,} linhas e {features:,} atributos, {models} modelos de “{label}” foram comparados por validação cruzada nas mesmas {folds} dobras. A normalização, a imputação e os hiperparâmetros foram aprendidos só com a parte de treinamento de cada dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Columns that restate the outcome were left out ({names}).</source>
      <translation>As colunas que reproduzem o desfecho foram excluídas ({names}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/classification.py" />
      <source>Prediction intervals were conformal, from the held-out errors.</source>
      <translation>Os intervalos de predição foram obtidos por predição conforme, a partir dos erros de validação.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>The aligned result collapsed, so the other methods are compared among themselves.</source>
      <translation>O resultado alinhado colapsou; por isso, os outros métodos são comparados entre si.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>No other method finds much the same clusters as this run.</source>
      <translation>Nenhum outro método encontra quase os mesmos grupos desta execução.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Other methods that find much the same clusters as this run: {close} of {count}.</source>
      <translation>Outros métodos que encontram quase os mesmos grupos desta execução: {close} de {count}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Squared error</source>
      <translation>Erro quadrático</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Within</source>
      <translation>Dentro</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Between</source>
      <translation>Entre</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Ratio</source>
      <translation>Razão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Silhouette</source>
      <translation>Silhueta</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>With label</source>
      <translation>Com o rótulo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>With this run</source>
      <translation>Com a execução</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Within and Between are shares of the total scatter. Their ratio, like the squared error, is better when lower, and falls as clusters are added.</source>
      <translation>Dentro e Entre são partes da dispersão total. A razão entre elas, como o erro quadrático, é melhor quanto menor e cai quando há mais grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Silhouette and agreement (the adjusted Rand index) are 1 at best.</source>
      <translation>A silhueta e a concordância (índice de Rand ajustado) valem 1 no melhor caso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>The threshold was d = {d}, and ART's vigilance {vigilance}.</source>
      <translation>O limiar foi d = {d}, e a vigilância da ART, {vigilance}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>The proximity comes from this run's memberships, so its tree is no second opinion.</source>
      <translation>A proximidade vem das pertinências desta execução; por isso, sua árvore não é uma segunda opinião.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Stray rows that then joined the nearest large cluster: {count:,}. Type d to keep them apart.</source>
      <translation>Linhas isoladas que se juntaram ao grupo grande mais próximo: {count:,}. Digite d para mantê-las separadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>The silhouette, and all other methods but the map, used a sample of {rows:,} rows. Each other row joined the cluster nearest to it, even from further than d.</source>
      <translation>A silhueta e todos os outros métodos, exceto o mapa, usaram uma amostra de {rows:,} linhas. Cada linha restante entrou no grupo mais próximo, mesmo a uma distância maior que d.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>Fuzzy ART reached its limit of categories. Lower its vigilance.</source>
      <translation>A Fuzzy ART atingiu o limite de categorias. Reduza a vigilância.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/comparison.py" />
      <source>The views show at most {most} clusters, and pool the smallest.</source>
      <translation>As visualizações mostram no máximo {most} grupos e juntam os menores.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>PSO</source>
      <translation>PSO</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>GA</source>
      <translation>AG</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Sweep</source>
      <translation>Varredura</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Yes</source>
      <translation>Sim</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>No</source>
      <translation>Não</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Setting</source>
      <translation>Configuração</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>unscaled</source>
      <translation>sem normalizar</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>{count:,} rows</source>
      <translation>{count:,} linhas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>your pick</source>
      <translation>escolha sua</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>{number}. {method} · collapsed</source>
      <translation>{number}. {method} · colapsou</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>{number}. {method} · c = {clusters} · σ = {sigma}</source>
      <translation>{number}. {method} · c = {clusters} · σ = {sigma}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Rows used</source>
      <translation>Linhas usadas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Features</source>
      <translation>Atributos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Ctrl+click several runs to compare them.</source>
      <translation>Use Ctrl+clique em várias execuções para compará-las.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Clusters found</source>
      <translation>Grupos encontrados</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>σ found</source>
      <translation>σ encontrado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>collapsed</source>
      <translation>colapsou</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Generations run</source>
      <translation>Gerações executadas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/history.py" />
      <source>Features that not all runs use</source>
      <translation>Atributos que nem todas as execuções usam</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Share of the weight</source>
      <translation>Parcela do peso</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Fall in R²</source>
      <translation>Queda no R²</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Fall in accuracy</source>
      <translation>Queda na acurácia</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>both ways</source>
      <translation>nos dois sentidos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>{cause} → higher {label}</source>
      <translation>{cause} → maior {label}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>{cause} → lower {label}</source>
      <translation>{cause} → menor {label}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>The model is not clearly better than guessing, so this ranking may be chance.</source>
      <translation>O modelo não é claramente melhor que um palpite; por isso, esta ordem pode ser obra do acaso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>No single column matters: others can stand in for each.</source>
      <translation>Nenhuma coluna importa sozinha: cada uma pode ser substituída por outras.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>The model relies most on the bands around {names}.</source>
      <translation>O modelo depende sobretudo das bandas em torno de {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>The model relies most on {names}.</source>
      <translation>O modelo depende sobretudo de {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Deviation</source>
      <translation>Desvio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/importance.py" />
      <source>Direction</source>
      <translation>Sentido</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features were not scaled.</source>
      <translation>Os atributos não foram normalizados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features were standardized to zero mean and unit variance.</source>
      <translation>Os atributos foram padronizados para média zero e variância unitária.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features were scaled to the range from 0 to 1.</source>
      <translation>Os atributos foram normalizados para o intervalo de 0 a 1.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Each feature was divided by its largest absolute value.</source>
      <translation>Cada atributo foi dividido por seu maior valor absoluto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Each feature was scaled to unit norm.</source>
      <translation>Cada atributo foi normalizado para norma unitária.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features were power-transformed (Yeo &amp; Johnson, 2000) and standardized.</source>
      <translation>Os atributos passaram por transformação de potência (Yeo &amp; Johnson, 2000) e foram padronizados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features were scaled by their quantiles.</source>
      <translation>Os atributos foram normalizados por seus quantis.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>the neighbour graph</source>
      <translation>grafo de vizinhança</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>a Gaussian mixture with one covariance</source>
      <translation>mistura de gaussianas com covariância comum</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>a Gaussian mixture with a covariance for each cluster</source>
      <translation>mistura de gaussianas com uma covariância por grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>latent class analysis</source>
      <translation>análise de classes latentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>joining connected clusters</source>
      <translation>união de grupos conexos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The search used particle swarm optimization ({population} particles, {generations} generations).</source>
      <translation>A busca usou otimização por enxame de partículas ({population} partículas, {generations} gerações).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The search used a genetic algorithm ({population} individuals, {generations} generations).</source>
      <translation>A busca usou um algoritmo genético ({population} indivíduos, {generations} gerações).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The search was exhaustive.</source>
      <translation>A busca foi exaustiva.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>We analysed {rows:,} of {total:,} rows, described by {features:,} features, with Kernalign {version}.</source>
      <translation>Analisamos {rows:,} de {total:,} linhas, descritas por {features:,} atributos, com o Kernalign {version}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Rows with missing values were left out.</source>
      <translation>As linhas com valores ausentes foram excluídas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Missing cells ({count:,}) were imputed.</source>
      <translation>As células ausentes ({count:,}) foram imputadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Missing cells ({count:,}) were imputed from similar rows.</source>
      <translation>As células ausentes ({count:,}) foram imputadas a partir de linhas semelhantes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Ordered answers ({names}) were scored by their rank.</source>
      <translation>As respostas ordinais ({names}) foram pontuadas por sua posição na escala.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Categorical features were one-hot encoded.</source>
      <translation>Os atributos categóricos foram convertidos em variáveis indicadoras (one-hot).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Those with long tails ({names}) were first power-transformed (Yeo &amp; Johnson, 2000).</source>
      <translation>Os de cauda longa ({names}) passaram antes por transformação de potência (Yeo &amp; Johnson, 2000).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Mahalanobis distance</source>
      <translation>distância de Mahalanobis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Euclidean distance</source>
      <translation>distância euclidiana</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The kernel width σ and the number of clusters c were chosen, without labels, by aligning the kernel matrix {formula} (d: {distance}) with the fuzzy proximity matrix (Queiroz, 2009) of a Fuzzy C-Means partition (Bezdek, 1981) with fuzziness m = {m:.3g}.</source>
      <translation>O raio σ do kernel e o número de grupos c foram escolhidos, sem uso de rótulos, pelo alinhamento da matriz de kernel {formula} (d: {distance}) com a matriz de proximidade nebulosa (Queiroz, 2009) de uma partição do Fuzzy C-Means (Bezdek, 1981) com nebulosidade m = {m:.3g}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Both matrices were centred (Cortes et al., 2012), and the score 1 − (1 − A√κ)(c/2)^0.15 was maximized, where A is the alignment and κ the crispness of the partition.</source>
      <translation>As duas matrizes foram centradas (Cortes et al., 2012), e maximizou-se o escore 1 − (1 − A√κ)(c/2)^0,15, em que A é o alinhamento e κ é a nitidez da partição.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>An exhaustive sweep followed.</source>
      <translation>Seguiu-se uma varredura exaustiva.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The value of {name} was fixed at {value}.</source>
      <translation>O valor de {name} foi fixado em {value}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The search ran on a random sample of {rows:,} rows.</source>
      <translation>A busca foi feita em uma amostra aleatória de {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>The random seed was {seed}.</source>
      <translation>A semente aleatória foi {seed}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Fuzzy C-Means collapsed, so no valid partition was found.</source>
      <translation>O Fuzzy C-Means colapsou; por isso, nenhuma partição válida foi encontrada.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>This gave c = {clusters} and σ = {sigma}, with an alignment of {alignment:.3f}.</source>
      <translation>Obtiveram-se c = {clusters} e σ = {sigma}, com alinhamento de {alignment:.3f}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Instead of the optimum we chose c = {clusters} and σ = {sigma}, with an alignment of {alignment:.3f}.</source>
      <translation>Em vez do ótimo, escolhemos c = {clusters} e σ = {sigma}, com alinhamento de {alignment:.3f}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>Features unrelated to all others ({names}) were given no weight.</source>
      <translation>Os atributos sem relação com nenhum outro ({names}) receberam peso zero.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>This search was one voter in a consensus, beside the same search on a neighbour graph and mixture models chosen by BIC. The partition with the highest expected adjusted Rand index (Hubert &amp; Arabie, 1985) under the voters' beliefs was taken, and its clusters were joined where no valley in density parted them.</source>
      <translation>Essa busca foi um dos votantes de um consenso, ao lado da mesma busca em um grafo de vizinhança e de modelos de mistura escolhidos pelo BIC. Adotou-se a partição com o maior índice de Rand ajustado (Hubert &amp; Arabie, 1985) esperado segundo as crenças dos votantes, e seus grupos foram unidos onde nenhum vale de densidade os separava.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>We chose another partition instead: {count} clusters, found by {basis} (expected index {support:.2f}).</source>
      <translation>Em vez dela, escolhemos outra partição: {count} grupos, encontrados por {basis} (índice esperado de {support:.2f}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>This gave {count} clusters, found by {basis} (expected index {support:.2f}).</source>
      <translation>Obtiveram-se {count} grupos, encontrados por {basis} (índice esperado de {support:.2f}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>We report the {count} connected shapes that these clusters form.</source>
      <translation>Relatamos as {count} formas conexas que esses grupos compõem.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>In their place we report the {count} clusters of another method: {method}.</source>
      <translation>Em seu lugar, relatamos os {count} grupos de outro método: {method}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>We split one cluster in two by hand, by analysing its {rows:,} rows alone.</source>
      <translation>Dividimos manualmente um grupo em dois, analisando à parte suas {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>We merged {count} clusters into one by hand.</source>
      <translation>Unimos manualmente {count} grupos em um só.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/methods_text.py" />
      <source>That left {count} clusters.</source>
      <translation>Ao final, ficaram {count} grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Kruskal–Wallis</source>
      <translation>Kruskal–Wallis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Kruskal–Wallis, permuted</source>
      <translation>Kruskal–Wallis, por permutação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Pearson's χ²</source>
      <translation>χ² de Pearson</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Pearson's χ², permuted</source>
      <translation>χ² de Pearson, por permutação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Fisher's exact</source>
      <translation>Exato de Fisher</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Log-rank</source>
      <translation>Log-rank</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Log-rank, simulated</source>
      <translation>Log-rank, por simulação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>HR {ratio:.2f}</source>
      <translation>HR {ratio:.2f}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>no single pair</source>
      <translation>nenhum par isolado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>all pairs</source>
      <translation>todos os pares</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>survival ({time})</source>
      <translation>sobrevida ({time})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>NR</source>
      <translation>NA</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Outcome</source>
      <translation>Desfecho</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Adjusted p</source>
      <translation>p ajustado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Pairs that differ</source>
      <translation>Pares que diferem</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Test</source>
      <translation>Teste</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>df</source>
      <translation>gl</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Against</source>
      <translation>Versus</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>All rows</source>
      <translation>Geral</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Events</source>
      <translation>Eventos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Median (95% CI)</source>
      <translation>Mediana (IC 95%)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Pairs in {outcome}: {test}</source>
      <translation>Pares em {outcome}: {test}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Log-rank {p}</source>
      <translation>Log-rank {p}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The {count} largest clusters are drawn</source>
      <translation>São exibidos os {count} maiores grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Features are not tested: the clusters were built from them, so they differ by construction.</source>
      <translation>Os atributos não são testados: como formaram os grupos, diferem entre eles por construção.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>These clusters were built with {names}. To test an outcome, run again without it.</source>
      <translation>Estes grupos foram formados com {names}. Para testar um desfecho, execute de novo sem ele.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The event is {event} = {value}; other values count as censored. NR: not reached. HR: Cox hazard ratio of the first of two clusters to the second, or among more of the highest to the lowest.</source>
      <translation>O evento é {event} = {value}; os demais valores contam como censura. NA: não atingida. HR: razão de riscos (hazard ratio) de Cox do primeiro de dois grupos em relação ao segundo ou, havendo mais, do de maior risco em relação ao de menor.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The time or the event was edited after this run, so neither is tested. Run again, or choose them again.</source>
      <translation>O tempo ou o evento foi editado depois desta execução; por isso, nenhum dos dois é testado. Execute de novo ou escolha-os outra vez.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Not tested, because features determine them: {names}.</source>
      <translation>Sem teste, porque os atributos determinam seus valores: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Not tested, for too few values or too many categories: {names}.</source>
      <translation>Sem teste, por haver poucos valores ou categorias demais: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Several rows have the same “{name}”, so the tests took one at random for each: {count:,} of {rows:,}.</source>
      <translation>Várias linhas têm o mesmo valor de “{name}”; por isso, os testes sortearam uma para cada valor: {count:,} de {rows:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Some rows repeat others, so the tests took one of each set: {count:,} of {rows:,}.</source>
      <translation>Algumas linhas repetem outras; por isso, os testes usaram uma de cada conjunto: {count:,} de {rows:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>No outcome has been tested.</source>
      <translation>Nenhum desfecho foi testado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The clusters show no clear difference in {others}.</source>
      <translation>Os grupos não mostram diferença clara em {others}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The clusters differ in {names}.</source>
      <translation>Os grupos diferem em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The clusters differ in {names}, but not clearly in {others}.</source>
      <translation>Os grupos diferem em {names}, mas não claramente em {others}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Tests of the outcomes</source>
      <translation>Testes dos desfechos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Pairs are compared among at most {count} clusters.</source>
      <translation>Os pares só são comparados quando há no máximo {count} grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Only variables that took no part in the clustering were tested, each without its missing values.</source>
      <translation>Só foram testadas as variáveis que não participaram do agrupamento, cada uma sem seus valores ausentes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Numbers were compared by the Kruskal–Wallis test (Kruskal &amp; Wallis, 1952), with ε² as the effect size.</source>
      <translation>As variáveis numéricas foram comparadas pelo teste de Kruskal–Wallis (Kruskal &amp; Wallis, 1952), com ε² como tamanho de efeito.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Categories were compared by Pearson's χ², with Cramér's V² as the effect size.</source>
      <translation>As variáveis categóricas foram comparadas pelo teste χ² de Pearson, com o V² de Cramér como tamanho de efeito.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Survival was estimated by the Kaplan–Meier method (Kaplan &amp; Meier, 1958), with log-log 95% confidence intervals, and compared by the log-rank test.</source>
      <translation>A sobrevida foi estimada pelo método de Kaplan–Meier (Kaplan &amp; Meier, 1958), com intervalos de confiança de 95% pela transformação log-log, e comparada pelo teste de log-rank.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Where a count under 5 was expected, p came from Fisher's exact test or from Monte Carlo sampling.</source>
      <translation>Quando havia frequência esperada menor que 5, o valor de p foi obtido pelo teste exato de Fisher ou por simulação de Monte Carlo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>The {count} p-values were adjusted for the false discovery rate (Benjamini &amp; Hochberg, 1995).</source>
      <translation>Os {count} valores de p foram ajustados para controlar a taxa de falsas descobertas (Benjamini &amp; Hochberg, 1995).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/outcomes.py" />
      <source>Where the adjusted p was under {level}, each pair of clusters was compared by the same test, with Holm's adjustment (Holm, 1979).</source>
      <translation>Quando o p ajustado foi menor que {level}, os grupos foram comparados dois a dois pelo mesmo teste, com a correção de Holm (Holm, 1979).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/overlap.py" />
      <source>{moved:,} of {rows:,} rows change cluster from run {first} to run {second} (adjusted Rand index {index:z.2f})</source>
      <translation>{moved:,} de {rows:,} linhas mudam de grupo da execução {first} para a {second} (índice de Rand ajustado {index:z.2f})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>The table's own column “prediction” is kept; the new one has a number after its name.</source>
      <translation>A coluna “prediction” da tabela foi mantida; a nova tem um número após o nome.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>Errors are in logarithms. The columns “prediction” are in the label's original units.</source>
      <translation>Os erros estão em logaritmos. As colunas “prediction” estão nas unidades originais do rótulo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>Rows predicted: {rows:,} ({counts}).</source>
      <translation>Linhas previstas: {rows:,} ({counts}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>The prediction matches the label in {share:.1%} of {rows:,} rows.</source>
      <translation>A previsão coincide com o rótulo em {share:.1%} de {rows:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>Rows predicted: {rows:,}, each with a {level:.0%} interval.</source>
      <translation>Linhas previstas: {rows:,}, cada uma com um intervalo de {level:.0%}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/prediction.py" />
      <source>In the {rows:,} with a label, the prediction misses by {mae} on average, and the interval holds {share:.0%}.</source>
      <translation>Nas {rows:,} que têm rótulo, a previsão erra por {mae} em média, e o intervalo contém {share:.0%} delas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>Particles were drawn to the swarm's best place so far and to its best of the current generation.</source>
      <translation>As partículas foram atraídas para a melhor posição do enxame até o momento e para a melhor da geração atual.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>Unlike the kernel, Fuzzy C-Means used another distance: {name}.</source>
      <translation>O Fuzzy C-Means usou uma distância diferente da do kernel: {name}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>The value of c was fixed beforehand at {count}, by a consensus of several clustering methods.</source>
      <translation>O valor de c foi fixado previamente em {count}, por um consenso de vários métodos de agrupamento.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/proposals.py" />
      <source>σ = {sigma:g}, c = {count}: alignment {alignment:.3f}, accuracy {accuracy:.1%}</source>
      <translation>σ = {sigma:g}; c = {count}: alinhamento {alignment:.3f}; acurácia {accuracy:.1%}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Precision</source>
      <translation>Precisão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Specificity</source>
      <translation>Especif.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>False pos.</source>
      <translation>Falso +</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>False neg.</source>
      <translation>Falso −</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>F-score</source>
      <translation>Medida F</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>AUC</source>
      <translation>AUC</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>95% from</source>
      <translation>IC inf.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>95% to</source>
      <translation>IC sup.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Balanced</source>
      <translation>Balanc.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Rates for each class</source>
      <translation>Taxas por classe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Predicted {name}</source>
      <translation>Prevista: {name}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>Probability</source>
      <translation>Probabilidade</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/rates.py" />
      <source>{model} gets {accuracy:.1%} of unseen rows right (95% interval {low:.1%} to {high:.1%}); always guessing the majority gets {majority:.1%}.</source>
      <translation>{model} acerta {accuracy:.1%} das linhas não vistas (IC 95%: {low:.1%} a {high:.1%}); apostar sempre na maioria acerta {majority:.1%}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>RMSE</source>
      <translation>RMSE</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>MAE</source>
      <translation>MAE</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>{model} misses “{label}” by {mae} on average in unseen rows, where the mean misses by {guess}; R² is {r2:.2f} (95% interval {low:.2f} to {high:.2f}).</source>
      <translation>{model} prevê “{label}” com erro médio de {mae} nas linhas não vistas, contra {guess} ao apostar na média; o R² é {r2:.2f} (IC 95%: {low:.2f} a {high:.2f}).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>A new row gets a {level:.0%} prediction interval, typically ± {margin}. Such intervals held {coverage:.1%} of the unseen rows.</source>
      <translation>Uma nova linha recebe um intervalo de predição de {level:.0%}, em geral de ± {margin}. Esses intervalos contiveram {coverage:.1%} das linhas não vistas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>Observed</source>
      <translation>Observado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/regression.py" />
      <source>Residual</source>
      <translation>Resíduo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>The groups are clear: similar data without groups does not divide like this.</source>
      <translation>Os grupos são claros: dados semelhantes sem grupos não se dividem assim.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>The evidence is weak: these clusters may only divide a smooth spread of rows, or miss the real groups.</source>
      <translation>A evidência é fraca: estes grupos podem ser só recortes de um contínuo, ou não ser os grupos reais.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>Similar data without any groups divides just as well, so do not report these as groups.</source>
      <translation>Dados semelhantes sem grupo algum se dividem igualmente bem; por isso, não relate estes como grupos reais.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>Among only {rows} rows, groups must lie far apart to show.</source>
      <translation>Com apenas {rows} linhas, os grupos precisam estar bem afastados para aparecer.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>Stability is measured for the run's own clusters only.</source>
      <translation>A estabilidade só é medida para os grupos da própria execução.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>These dissolve when the rows are resampled: {names}.</source>
      <translation>Estes se desfazem quando as linhas são reamostradas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>These shift somewhat when the rows are resampled: {names}.</source>
      <translation>Estes mudam um pouco quando as linhas são reamostradas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>Clusters that you made by hand have no stability; any others come back in resamples.</source>
      <translation>Os grupos que você fez à mão não têm medida de estabilidade; os demais, se houver, reaparecem nas reamostragens.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>Every cluster comes back when the rows are resampled.</source>
      <translation>Todos os grupos reaparecem quando as linhas são reamostradas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>No clusters were joined or divided. That alone does not show gaps between them.</source>
      <translation>Nenhum grupo foi unido ou dividido. Isso, por si só, não mostra que há vazios entre eles.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>The {clusters} clusters form one connected shape.</source>
      <translation>Os {clusters} grupos compõem uma só forma conexa.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reliability.py" />
      <source>The {clusters} clusters form {count} connected shapes.</source>
      <translation>Os {clusters} grupos compõem {count} formas conexas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reproduce.py" />
      <source>Only the project holds the clusters that you chose. Save it, then copy again.</source>
      <translation>Só o projeto guarda os grupos que você escolheu. Salve-o e copie de novo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reproduce.py" />
      <source>Only the project holds your changes to the columns. Save it, then copy again.</source>
      <translation>Só o projeto guarda suas alterações nas colunas. Salve-o e copie de novo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/reproduce.py" />
      <source>These rows cannot be read again from their own file. Save the project, then copy again.</source>
      <translation>Estas linhas não podem ser relidas do arquivo de origem. Salve o projeto e copie de novo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>Relevant so far: {found:,} of the {asked:,} rows that you have judged.</source>
      <translation>Relevantes até agora: {found:,} das {asked:,} linhas que você avaliou.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>Every row is an example, so none is left to propose.</source>
      <translation>Todas as linhas são exemplos; não resta nenhuma a propor.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>These rows are most like your examples. Is the marked one relevant?</source>
      <translation>Estas são as linhas mais parecidas com seus exemplos. A marcada é relevante?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>There is no example yet, so these rows are guesses. Is the marked one relevant?</source>
      <translation>Ainda não há exemplo; estas linhas são palpites. A marcada é relevante?</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>{share:.0%}</source>
      <translation>{share:.0%}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/retrieval.py" />
      <source>Expected</source>
      <translation>Chance</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>Rows with the same “{name}” were held out together.</source>
      <translation>As linhas com o mesmo valor de “{name}” ficaram na mesma dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>{count:,} rows repeat each other, and copies were held out together.</source>
      <translation>{count:,} linhas se repetem, e as cópias ficaram na mesma dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>{count:,} rows come in bunches of nearly equal ones, as visits of one subject do, and each bunch was held out together.</source>
      <translation>{count:,} linhas vêm em blocos de linhas quase iguais, como as visitas de um mesmo indivíduo, e cada bloco ficou em uma só dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>Rows with missing cells were filled in and kept, so as not to lose those of {names}.</source>
      <translation>As linhas com células ausentes foram preenchidas e mantidas, para não perder as de {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>Left out for giving the label away: {names}.</source>
      <translation>Colunas deixadas de fora por revelarem o rótulo: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>Used although they give the label away: {names}. The figures hold only if these are known before the label is.</source>
      <translation>Colunas usadas embora revelem o rótulo: {names}. Os resultados só valem se elas forem conhecidas antes do rótulo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/safeguards.py" />
      <source>These classes cannot be predicted, because too few of their rows are included and complete: {names}.</source>
      <translation>Estas classes não podem ser previstas, porque poucas de suas linhas estão incluídas e completas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>“{name}” in the file</source>
      <translation>“{name}” no arquivo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>Categories changed</source>
      <translation>Categorias alteradas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>Rows kept where {condition}</source>
      <translation>Mantidas as linhas em que {condition}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>We kept the rows where {condition}.</source>
      <translation>Mantivemos as linhas em que {condition}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>In “{name}”, we merged {levels} into “{new}”.</source>
      <translation>Em “{name}”, unimos {levels} em “{new}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>We took the natural logarithm of {names}.</source>
      <translation>Aplicamos o logaritmo natural a {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/steps.py" />
      <source>Because of zeros, we took ln(1 + x) of {names}.</source>
      <translation>Devido à presença de zeros, aplicamos ln(1 + x) a {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Validation accuracy</source>
      <translation>Acurácia de validação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Test accuracy</source>
      <translation>Acurácia de teste</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Training accuracy</source>
      <translation>Acurácia de treino</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Alignment A</source>
      <translation>Alinhamento A</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Clusters c</source>
      <translation>Grupos c</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Regularization γ</source>
      <translation>Regularização γ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Table</source>
      <translation>Tabela</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>A mean</source>
      <translation>A médio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>A dev.</source>
      <translation>A desvio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>A median</source>
      <translation>A mediano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>σ mean</source>
      <translation>σ médio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>σ dev.</source>
      <translation>σ desvio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>σ median</source>
      <translation>σ mediano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>c mean</source>
      <translation>c médio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>c dev.</source>
      <translation>c desvio</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>c median</source>
      <translation>c mediano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>γ</source>
      <translation>γ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Training</source>
      <translation>Treino</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Training dev.</source>
      <translation>Desvio treino</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Validation</source>
      <translation>Validação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Validation dev.</source>
      <translation>Desvio validação</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Test dev.</source>
      <translation>Desvio teste</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference γ</source>
      <translation>γ ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference training</source>
      <translation>Treino ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference training dev.</source>
      <translation>Desvio treino ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference validation</source>
      <translation>Validação ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference validation dev.</source>
      <translation>Desvio validação ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference test</source>
      <translation>Teste ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Reference test dev.</source>
      <translation>Desvio teste ref.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Collapsed splits</source>
      <translation>Divisões com colapso</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Of a long table, {most:,} rows at most are split and {scored:,} scored. Its classifiers take in more rows until their accuracy no longer rises.</source>
      <translation>De uma tabela longa, no máximo {most:,} linhas são divididas e {scored:,} avaliadas. Seus classificadores incorporam mais linhas até a acurácia deixar de subir.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>reference σ</source>
      <translation>σ de referência</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Split</source>
      <translation>Divisão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Collapsed</source>
      <translation>Colapsou</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>The study has no finished rows.</source>
      <translation>O estudo não tem linhas concluídas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>No table has a label, so only A, σ and c were studied. Tables: {tables}, splits: {splits}.</source>
      <translation>Nenhuma tabela tem rótulo; só A, σ e c foram estudados. Tabelas: {tables}; divisões: {splits}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>Mean validation accuracy {accuracy:.1%}. Tables: {tables}, splits of each: {splits}.</source>
      <translation>Acurácia média de validação: {accuracy:.1%}. Tabelas: {tables}; divisões de cada uma: {splits}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <location filename="../../../core/kernalign/storage/sources.py" />
      <source>“{name}” could not be studied. {cause}</source>
      <translation>Não foi possível estudar “{name}”. {cause}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/study.py" />
      <source>No valid σ and c were found in some splits of {names}: Fuzzy C-Means collapsed, so an alignment near 1 means nothing there. The robust method avoids this.</source>
      <translation>Não foram encontrados σ e c válidos em algumas divisões de {names}: o Fuzzy C-Means colapsou, e ali um alinhamento perto de 1 nada significa. O método robusto evita isso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count} clusters</source>
      <translation>{count} grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count} clear groups</source>
      <translation>{count} grupos claros</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count} uncertain groups</source>
      <translation>{count} grupos incertos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, by distance</source>
      <translation>{count}, por distância</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, by neighbours</source>
      <translation>{count}, por vizinhança</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, by shape</source>
      <translation>{count}, por forma</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, by patterns</source>
      <translation>{count}, por padrões</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, by connection</source>
      <translation>{count}, por conexão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The search ended at its limit of generations.</source>
      <translation>A busca terminou no limite de gerações.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The search ended because the score reached 1.</source>
      <translation>A busca terminou porque o escore chegou a 1.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The search ended once σ and c had stopped changing.</source>
      <translation>A busca terminou quando σ e c pararam de mudar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The search tried every number of clusters.</source>
      <translation>A busca testou todos os números de grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>No valid clusters here</source>
      <translation>Não há grupos válidos aqui</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>No valid σ and number of clusters were found</source>
      <translation>A busca não encontrou σ e número de grupos válidos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>All rows are in one cluster</source>
      <translation>Todas as linhas estão em um só grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>No groups were found: these {count} clusters are only a cut of one cloud</source>
      <translation>Nenhum grupo real foi encontrado: estes {count} são só recortes de uma única nuvem</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count} clear but unstable groups</source>
      <translation>{count} grupos claros, mas instáveis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{names} and {last}</source>
      <translation>{names} e {last}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{groups}, set apart by {names}</source>
      <translation>{groups}, que se distinguem por {names}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>You chose these clusters: {title}.</source>
      <translation>Você escolheu estes grupos: {title}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>You merged or split clusters by hand.</source>
      <translation>Você uniu ou dividiu grupos à mão.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>This is a point that you picked, not the best one found.</source>
      <translation>Este é um ponto que você escolheu, não o melhor encontrado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Support {share:.0%}.</source>
      <translation>Apoio de {share:.0%}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Nearly tied with {count} clusters.</source>
      <translation>Quase empate com {count} grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Alignment {value:.2f} at σ = {sigma}.</source>
      <translation>Alinhamento de {value:.2f} com σ = {sigma}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Rows with the same {column} are alike, so one of each, drawn at random, counted as evidence for groups.</source>
      <translation>Linhas com o mesmo valor de {column} são parecidas; por isso, só uma de cada, sorteada, contou como evidência de grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Unrelated to the other columns, and so not used: {names}.</source>
      <translation>Colunas sem relação com as demais e, por isso, não usadas: {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count}, the best</source>
      <translation>{count}, a melhor</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{count} broad groups</source>
      <translation>{count} grupos amplos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>{title} ({share:.0%})</source>
      <translation>{title} ({share:.0%})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Fuzzy C-Means collapsed: every row belongs equally to every cluster, so the alignment of {value:.4f} means nothing.</source>
      <translation>O Fuzzy C-Means colapsou: cada linha pertence igualmente a todos os grupos, e por isso o alinhamento de {value:.4f} nada significa.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>On this table that happens for any fuzziness above {limit:.2f}, and m is {m:.3g}.</source>
      <translation>Nesta tabela, isso ocorre com qualquer nebulosidade acima de {limit:.2f}, e m é {m:.3g}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The robust method avoids this.</source>
      <translation>O método robusto evita isso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>Leave the fuzziness m automatic to avoid this.</source>
      <translation>Deixe a nebulosidade m no automático para evitar isso.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The search tried at most {count} clusters; to try more, raise “Most clusters” under “Advanced”.</source>
      <translation>A busca testou no máximo {count} grupos; para testar mais, aumente “Máximo de grupos” em “Avançado”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>The score, {score:.2f}, is the alignment less a penalty for blurred or many clusters.</source>
      <translation>O escore, {score:.2f}, é o alinhamento menos uma penalidade por grupos difusos ou numerosos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>σ is at an end of its range, so its exact value says little.</source>
      <translation>σ está em um extremo de sua faixa; por isso, seu valor exato diz pouco.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/summary.py" />
      <source>It used a random sample of {sample:,} rows; all {rows:,} were then clustered.</source>
      <translation>Ela usou uma amostra aleatória de {sample:,} linhas; depois, todas as {rows:,} foram agrupadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Median (quartiles)</source>
      <translation>Mediana (quartis)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Mean (SD)</source>
      <translation>Média (DP)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Characteristic</source>
      <translation>Característica</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Used to build the clusters</source>
      <translation>Usadas para formar os grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Not used to build the clusters</source>
      <translation>Não usadas para formar os grupos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Table 1. Characteristics overall and by cluster</source>
      <translation>Tabela 1. Características no total e por grupo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>{name}, n (%)</source>
      <translation>{name}, n (%)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>{lower} to {upper}</source>
      <translation>{lower} a {upper}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Survival ({time})</source>
      <translation>Sobrevida ({time})</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Events, n (%)</source>
      <translation>Eventos, n (%)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Missing or repeated</source>
      <translation>Ausentes ou repetidos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Values are mean (standard deviation), or n (%) of the rows that have a value.</source>
      <translation>Valores expressos em média (desvio padrão) ou n (%) das linhas com valor informado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Values are median (lower to upper quartile), or n (%) of the rows that have a value.</source>
      <translation>Valores expressos em mediana (1º a 3º quartil) ou n (%) das linhas com valor informado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Rows in no cluster, which count only under all rows: {count:,}.</source>
      <translation>Linhas sem grupo, que só contam no geral: {count:,}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Variables not listed: {count:,}. The features shown are those that differ most between the clusters.</source>
      <translation>Variáveis não listadas: {count:,}. Os atributos exibidos são os que mais diferem entre os grupos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>{tests}. P-values are adjusted by the Benjamini–Hochberg method, and pairs of clusters by Holm's. ε² (of ranks) and Cramér's V² run from 0 to 1.</source>
      <translation>{tests}. Os valores de p foram ajustados pelo método de Benjamini–Hochberg, e os dos pares de grupos, pelo de Holm. O ε² (de postos) e o V² de Cramér vão de 0 a 1.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/presentation/table_one.py" />
      <source>Clusters that differ in {name}: {pairs}.</source>
      <translation>Grupos que diferem em {name}: {pairs}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>{setting} must be {what}, not {value}.</source>
      <translation>{setting} deve ser {what}, e não {value}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>one of {choices}</source>
      <translation>um destes valores: {choices}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>a whole number</source>
      <translation>um número inteiro</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>a finite number</source>
      <translation>um número finito</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>greater than {limit}</source>
      <translation>maior que {limit}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>at least {limit}</source>
      <translation>no mínimo {limit}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/settings.py" />
      <source>at most {limit}</source>
      <translation>no máximo {limit}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/project_file.py" />
      <source>{name} exceeds the limit of {limit} GB for a project.</source>
      <translation>{name} excede o limite de {limit} GB para um projeto.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/project_file.py" />
      <source>A project's name ends in .kal, and {name} does not.</source>
      <translation>O nome de um projeto termina em .kal, e {name} não.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/project_file.py" />
      <source>{name} was saved by a newer Kernalign ({version}). Update Kernalign to open it.</source>
      <translation>{name} foi salvo por um Kernalign mais recente ({version}). Atualize o Kernalign para abri-lo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/project_file.py" />
      <source>{name} could not be opened: {cause}.</source>
      <translation>Não foi possível abrir {name}: {cause}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/project_file.py" />
      <source>{name} is damaged or is not a Kernalign project. Try an earlier copy of it.</source>
      <translation>{name} está danificado ou não é um projeto do Kernalign. Tente uma cópia anterior dele.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/storage/sources.py" />
      <source>There is no example “{name}”. The examples are {names}.</source>
      <translation>Não há exemplo “{name}”. Os exemplos são {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/structure/verdict.py" />
      <source>Comparing the table with random ones</source>
      <translation>Comparando a tabela com tabelas aleatórias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/learned/estimators.py" />
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <source>The rows have only one class, and a classifier needs at least two.</source>
      <translation>As linhas têm só uma classe, e um classificador precisa de pelo menos duas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/learned/estimators.py" />
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <source>Every class weight must be greater than 0.</source>
      <translation>O peso de cada classe deve ser maior que 0.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/learned/fitting.py" />
      <source>Learning the kernel</source>
      <translation>Aprendendo o kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <source>Choosing σ and γ</source>
      <translation>Escolhendo σ e γ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <location filename="../../../core/kernalign/supervised/systems.py" />
      <source>Training the classifier</source>
      <translation>Treinando o classificador</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <source>{name} cannot be {value}. See help(LSSVMClassifier) for the values it takes.</source>
      <translation>{name} não pode ser {value}. Veja em help(LSSVMClassifier) os valores aceitos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/lssvm.py" />
      <source>Only the Gaussian and Laplacian kernels have a width that can be aligned.</source>
      <translation>Só os kernels gaussiano e laplaciano têm um raio que pode ser alinhado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a least squares support vector machine (Suykens &amp; Vandewalle, 1999), tuned by exact leave-one-out.</source>
      <translation>O modelo final foi uma máquina de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999), ajustada por validação leave-one-out exata.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a least squares support vector machine (Suykens &amp; Vandewalle, 1999), tuned by exact leave-one-out from the σ found by kernel alignment (Queiroz, 2009).</source>
      <translation>O modelo final foi uma máquina de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999), ajustada por validação leave-one-out exata a partir do σ obtido por alinhamento de kernel (Queiroz, 2009).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a support vector machine, with C chosen by an inner cross-validation.</source>
      <translation>O modelo final foi uma máquina de vetores de suporte, com C escolhido por validação cruzada interna.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a vote of the nearest neighbours.</source>
      <translation>O modelo final foi uma votação dos vizinhos mais próximos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Learned-kernel LS-SVM</source>
      <translation>LS-SVM, kernel aprendido</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was the mean of three least squares support vector machines (Suykens &amp; Vandewalle, 1999), whose kernels, with a weight for each feature, were learned by leave-one-out.</source>
      <translation>O modelo final foi a média de três máquinas de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999), cujos kernels, com um peso para cada atributo, foram aprendidos por validação leave-one-out.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, automatic σ</source>
      <translation>LS-SVM, σ automático</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, aligned σ</source>
      <translation>LS-SVM, σ alinhado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, median distance</source>
      <translation>LS-SVM, dist. mediana</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, your σ</source>
      <translation>LS-SVM, seu σ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, σ = {value:g}</source>
      <translation>LS-SVM, σ = {value:g}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, other kernel</source>
      <translation>LS-SVM, outro kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, kernel: {value}</source>
      <translation>LS-SVM, kernel: {value}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, proximity kernel</source>
      <translation>LS-SVM, proximidade</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a least squares support vector machine (Suykens &amp; Vandewalle, 1999) whose kernel was the fuzzy proximity of the clusters found by kernel alignment (Queiroz, 2009).</source>
      <translation>O modelo final foi uma máquina de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999) cujo kernel foi a proximidade nebulosa dos grupos obtidos por alinhamento de kernel (Queiroz, 2009).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>LS-SVM, boundary rows</source>
      <translation>LS-SVM, fronteiras</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a least squares support vector machine (Suykens &amp; Vandewalle, 1999) with the σ found by kernel alignment (Queiroz, 2009), and the rows between its clusters as support vectors.</source>
      <translation>O modelo final foi uma máquina de vetores de suporte por mínimos quadrados (Suykens &amp; Vandewalle, 1999) com o σ obtido por alinhamento de kernel (Queiroz, 2009) e com as linhas situadas entre os grupos como vetores de suporte.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>SVM, aligned σ</source>
      <translation>SVM, σ alinhado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>SVM, other kernel</source>
      <translation>SVM, outro kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>SVM, kernel: {value}</source>
      <translation>SVM, kernel: {value}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, k = 1</source>
      <translation>k-NN, k = 1</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, k = 3</source>
      <translation>k-NN, k = 3</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, k = 5</source>
      <translation>k-NN, k = 5</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, k = 7</source>
      <translation>k-NN, k = 7</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, your k</source>
      <translation>k-NN, seu k</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>k-NN, your k = {value}</source>
      <translation>k-NN, seu k = {value}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Random forest</source>
      <translation>Floresta aleatória</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a random forest (Breiman, 2001) of 200 trees, grown by scikit-learn (Pedregosa et al., 2011).</source>
      <translation>O modelo final foi uma floresta aleatória (Breiman, 2001) de 200 árvores, construída com o scikit-learn (Pedregosa et al., 2011).</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Gradient boosting</source>
      <translation>Gradient boosting</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was gradient boosting (Friedman, 2001) in scikit-learn (Pedregosa et al., 2011), with 100 stages of depth 3.</source>
      <translation>O modelo final foi um gradient boosting (Friedman, 2001) do scikit-learn (Pedregosa et al., 2011), com 100 estágios de profundidade 3.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Partial least squares</source>
      <translation>Mín. quadrados parciais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was partial least squares (Wold et al., 2001) in scikit-learn (Pedregosa et al., 2011), with the number of components chosen by an inner cross-validation.</source>
      <translation>O modelo final foi de mínimos quadrados parciais (Wold et al., 2001), do scikit-learn (Pedregosa et al., 2011), com o número de componentes escolhido por validação cruzada interna.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Gaussian classifier</source>
      <translation>Classificador gaussiano</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model had one normal density for each class, with a shrunk covariance.</source>
      <translation>O modelo final teve uma densidade normal por classe, com covariância regularizada por encolhimento.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Logistic regression</source>
      <translation>Regressão logística</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a logistic regression with a ridge penalty.</source>
      <translation>O modelo final foi uma regressão logística com penalização ridge.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Linear regression</source>
      <translation>Regressão linear</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model was a linear regression, with a ridge penalty chosen by an inner cross-validation.</source>
      <translation>O modelo final foi uma regressão linear, com penalização ridge escolhida por validação cruzada interna.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Always the majority</source>
      <translation>Sempre a maioria</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model always predicted the most frequent class.</source>
      <translation>O modelo final previu sempre a classe mais frequente.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>Always the mean</source>
      <translation>Sempre a média</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>The final model always predicted the mean.</source>
      <translation>O modelo final previu sempre a média.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/models.py" />
      <source>There is no model “{name}”. The models are {names}.</source>
      <translation>Não há modelo “{name}”. Os modelos são {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Unequal errors</source>
      <translation>Erros desiguais</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Kernels and neighbours</source>
      <translation>Kernels e vizinhos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Group rows by</source>
      <translation>Manter juntas por</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>A column, such as subject or site. Rows that share its value are held out together.</source>
      <translation>Uma coluna, como indivíduo ou local. As linhas com o mesmo valor nela ficam na mesma dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Keep repeats together</source>
      <translation>Manter repetições juntas</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Look for repeated rows, and for several rows of one subject, and hold them out together.</source>
      <translation>Procura linhas repetidas e várias linhas de um mesmo indivíduo, e as mantém na mesma dobra.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The model that is trained on all rows after the comparison, and predicts new tables.</source>
      <translation>O modelo que é treinado com todas as linhas após a comparação e faz as previsões em novas tabelas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>A short list of models that suit the table, or all of them.</source>
      <translation>Uma lista curta de modelos adequados à tabela, ou todos eles.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>A short list</source>
      <translation>Lista curta</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>All models</source>
      <translation>Todos os modelos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Whether the label's numbers name classes or measure something. Automatic goes by how many differ.</source>
      <translation>Se os números do rótulo identificam classes ou medem algo. No automático, depende de quantos são diferentes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Folds</source>
      <translation>Dobras</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The rows are split into this many parts. Each is predicted by models that never saw it.</source>
      <translation>As linhas são divididas neste número de partes (validação cruzada). Cada uma é prevista por modelos que nunca a viram.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The class that you want to detect. Automatic is the rarest one.</source>
      <translation>A classe que você quer detectar. No automático, é a mais rara.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Cost of a miss</source>
      <translation>Custo do falso negativo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>How many false alarms are as bad as missing one row of the positive class.</source>
      <translation>Quantos alarmes falsos equivalem a deixar passar uma linha da classe positiva.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Balance the classes</source>
      <translation>Balancear as classes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Make every class count the same, however few rows it has.</source>
      <translation>Dá o mesmo peso a todas as classes, por menos linhas que tenham.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Your σ</source>
      <translation>Seu σ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Also compare an LS-SVM with this kernel width, in the units of the scaled data.</source>
      <translation>Compara também uma LS-SVM com este raio de kernel, nas unidades dos dados normalizados.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Other kernel</source>
      <translation>Outro kernel</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Also compare an LS-SVM and an SVM with this kernel. It has no width to align.</source>
      <translation>Compara também uma LS-SVM e uma SVM com este kernel. Ele não tem raio para alinhar.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Degree</source>
      <translation>Grau</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The degree of the polynomial kernel.</source>
      <translation>O grau do kernel polinomial.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Your k</source>
      <translation>Seu k</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Also compare k-NN with this many neighbours, beside 1, 3, 5 and 7.</source>
      <translation>Compara também o k-NN com este número de vizinhos, além de 1, 3, 5 e 7.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>k-NN distance</source>
      <translation>Distância do k-NN</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>How k-NN measures nearness. Mahalanobis needs many more rows than columns.</source>
      <translation>Como o k-NN mede a proximidade. A de Mahalanobis exige muito mais linhas que colunas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Support vectors</source>
      <translation>Vetores de suporte</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Prune each LS-SVM to at most this many rows, for a smaller model that predicts faster.</source>
      <translation>Poda cada LS-SVM para no máximo este número de linhas, o que dá um modelo menor e mais rápido.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>Rows for training</source>
      <translation>Linhas de treinamento</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>In the comparison, each fold trains on at most this many rows. The final model uses all.</source>
      <translation>Na comparação, cada dobra treina com no máximo este número de linhas. O modelo final usa todas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/options.py" />
      <source>The model “{model}” needs a value for “{setting}”.</source>
      <translation>O modelo “{model}” precisa de um valor em “{setting}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/safeguards.py" />
      <source>Rows cannot be kept together by the label: no fold could learn the class it tests.</source>
      <translation>As linhas não podem ser mantidas juntas pelo rótulo: nenhuma dobra aprenderia a classe que testa.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/supervised/tuning.py" />
      <source>The LS-SVM cannot be solved with this kernel and γ. Scale the columns, or use a smaller γ.</source>
      <translation>Não é possível resolver a LS-SVM com este kernel e este γ. Normalize as colunas ou use um γ menor.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/text.py" />
      <source>No such file or directory</source>
      <translation>o arquivo ou a pasta não existe</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/text.py" />
      <source>Permission denied</source>
      <translation>permissão negada</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/text.py" />
      <source>Is a directory</source>
      <translation>é uma pasta</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/text.py" />
      <source>No space left on device</source>
      <translation>não há espaço no disco</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/text.py" />
      <source>Read-only file system</source>
      <translation>o disco é somente leitura</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/analysis.py" />
      <source>There is no such reading: this run has {count}.</source>
      <translation>Essa leitura não existe: esta execução tem {count}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/batches.py" />
      <source>“{name}” has no row with values in the feature columns.</source>
      <translation>“{name}” não tem nenhuma linha com valores nas colunas de atributos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/batches.py" />
      <source>“{name}” has {count:,} different values in this batch. The limit is {most} classes.</source>
      <translation>“{name}” tem {count:,} valores diferentes neste lote. O limite é de {most} classes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>This run's clusters</source>
      <translation>Grupos desta execução</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>k-means</source>
      <translation>k-médias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Distance threshold</source>
      <translation>Limiar de distância</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Hierarchical, on the kernel</source>
      <translation>Hierárquico (kernel)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Hierarchical, on the proximity</source>
      <translation>Hierárquico (proximidade)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Fuzzy ART</source>
      <translation>Fuzzy ART</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Threshold d</source>
      <translation>Limiar d</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Rows closer than this, in the units of the scaled data, belong together. Automatic looks for as many sizeable clusters as the aligned result has, and joins stray rows to the nearest.</source>
      <translation>Linhas mais próximas que isto, nas unidades dos dados normalizados, ficam juntas. O automático procura tantos grupos de bom tamanho quantos tem o resultado alinhado, e junta as linhas isoladas ao mais próximo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Threshold distance</source>
      <translation>Distância do limiar</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>How the threshold method measures nearness. Mahalanobis needs many more rows than columns.</source>
      <translation>Como o método do limiar mede a proximidade. A de Mahalanobis exige muito mais linhas que colunas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>k-means restarts</source>
      <translation>Reinícios do k-médias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>k-means starts this many times, and keeps the result with the least squared error.</source>
      <translation>O k-médias é iniciado este número de vezes, e fica o resultado com o menor erro quadrático.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Map side</source>
      <translation>Lado do mapa</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>The self-organizing map has this many units along each side. Automatic grows with the table.</source>
      <translation>O número de unidades em cada lado do mapa auto-organizável. No automático, cresce com a tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>ART vigilance</source>
      <translation>Vigilância da ART</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>From 0 to 1: higher values give more and tighter categories. Automatic picks the one whose categories lie best apart.</source>
      <translation>De 0 a 1: valores maiores dão categorias mais numerosas e compactas. No automático, usa o valor que melhor separa as categorias.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>ART learning rate</source>
      <translation>Taxa de aprendizado da ART</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>At 1 a category stretches at once to hold each row. Lower values resist stray rows.</source>
      <translation>Com 1, a categoria se estende de imediato para conter cada linha. Valores menores resistem a linhas atípicas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Measuring the clusterings</source>
      <translation>Medindo os agrupamentos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/comparison.py" />
      <source>Measuring distances</source>
      <translation>Medindo distâncias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/editing.py" />
      <source>Choose at least two clusters to merge, but not all of them.</source>
      <translation>Escolha pelo menos dois grupos para unir, mas não todos.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/editing.py" />
      <source>A new order must name each cluster once.</source>
      <translation>A nova ordem deve citar cada grupo uma vez.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/editing.py" />
      <source>A cluster needs at least {count} rows to be split.</source>
      <translation>Um grupo precisa de pelo menos {count} linhas para ser dividido.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/editing.py" />
      <source>No valid way to split this cluster was found.</source>
      <translation>Não foi encontrada uma forma válida de dividir este grupo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/editing.py" />
      <source>The run has no such cluster.</source>
      <translation>A execução não tem esse grupo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/grouping.py" />
      <source>{count:,} small clusters</source>
      <translation>{count:,} grupos pequenos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/outcomes/survival.py" />
      <source>“{name}” never reads “{value}”. Its values are {values}.</source>
      <translation>“{name}” nunca tem o valor “{value}”. Seus valores são {values}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/outcomes/survival.py" />
      <source>The time and the event must be two different columns.</source>
      <translation>O tempo e o evento devem ser duas colunas diferentes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/outcomes/survival.py" />
      <source>“{name}” must hold the length of follow-up as a number, such as days.</source>
      <translation>“{name}” deve conter o tempo de seguimento como número, por exemplo em dias.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/outcomes/survival.py" />
      <source>“{name}” has times below zero. Correct or exclude these rows: {rows}.</source>
      <translation>“{name}” tem tempos negativos. Corrija estas linhas ou deixe-as de fora: {rows}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/folds.py" />
      <source>Nearly all rows have the same “{name}”, so none are left to learn from while those are tested. Keep the rows together by another column, or by none.</source>
      <translation>Quase todas as linhas têm o mesmo valor de “{name}”; assim, não sobra nenhuma para aprender enquanto elas são testadas. Mantenha as linhas juntas por outra coluna, ou por nenhuma.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/folds.py" />
      <source>“{model}” cannot predict “{label}”, which holds {what}. The models that can are {names}.</source>
      <translation>“{model}” não pode prever “{label}”, que contém {what}. Os modelos que podem são {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/folds.py" />
      <source>a quantity</source>
      <translation>uma quantidade</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/folds.py" />
      <source>classes</source>
      <translation>classes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/insight.py" />
      <source>Drawing the learning curve</source>
      <translation>Traçando a curva de aprendizado</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/insight.py" />
      <source>Trying other values of σ</source>
      <translation>Testando outros valores de σ</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/prediction/insight.py" />
      <source>Choose two different numeric features.</source>
      <translation>Escolha dois atributos numéricos diferentes.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Mean</source>
      <translation>Média</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Standard deviation</source>
      <translation>Desvio padrão</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Lower quartile</source>
      <translation>1º quartil</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Upper quartile</source>
      <translation>3º quartil</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Missing cells</source>
      <translation>Células ausentes</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>* Describes only.</source>
      <translation>* Só descritiva.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Ordered answers count as {steps}.</source>
      <translation>As respostas ordinais contam como {steps}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile.py" />
      <source>Effect sizes come from a random sample of {count:,} rows.</source>
      <translation>Os tamanhos de efeito vêm de uma amostra aleatória de {count:,} linhas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Means</source>
      <translation>Médias</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Quartiles</source>
      <translation>Quartis</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>All statistics</source>
      <translation>Tudo</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>High {names}.</source>
      <translation>Alto em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Low {names}.</source>
      <translation>Baixo em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Middling {names}.</source>
      <translation>Intermediário em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Fairly high {names}.</source>
      <translation>Um pouco alto em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Fairly low {names}.</source>
      <translation>Um pouco baixo em {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Mostly {names}.</source>
      <translation>Predomina {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Often {names}.</source>
      <translation>Com frequência, {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Rarely {names}.</source>
      <translation>Raramente {names}.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Description</source>
      <translation>Descrição</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>No row belongs mainly to this cluster.</source>
      <translation>Nenhuma linha pertence principalmente a este grupo.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>Outlying rows, namely {rows}. {description}</source>
      <translation>Linhas atípicas: {rows}. {description}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>{name} = {category} (rows)</source>
      <translation>{name} = {category} (linhas)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>{name}: other values (rows)</source>
      <translation>{name}: outros valores (linhas)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>{name}: missing (rows)</source>
      <translation>{name}: ausente (linhas)</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/profile_tables.py" />
      <source>No single feature sets it apart.</source>
      <translation>Nenhum atributo isolado o distingue.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/project.py" />
      <source>This run has no clustering “{name}”.</source>
      <translation>Esta execução não tem o agrupamento “{name}”.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/project.py" />
      <source>Cluster {number}</source>
      <translation>Grupo {number}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/retrieval.py" />
      <source>Exploration</source>
      <translation>Exploração</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/retrieval.py" />
      <source>0 proposes only the safest bets. Higher values also try rows unlike any that you have judged.</source>
      <translation>0 propõe só as apostas mais seguras. Valores maiores também tentam linhas diferentes de todas as que você avaliou.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/retrieval.py" />
      <source>Row {row:,} is not among the analysed rows.</source>
      <translation>A linha {row:,} não está entre as linhas analisadas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Standardized</source>
      <translation>Padronizada</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Original</source>
      <translation>Original</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Both</source>
      <translation>Ambos</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>The method to study, or both side by side.</source>
      <translation>O método a estudar, ou ambos lado a lado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>The optimizer to study, or both side by side.</source>
      <translation>O otimizador a estudar, ou ambos lado a lado.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Whether columns keep their units or become z-scores, for search and classifier alike.</source>
      <translation>Se as colunas mantêm suas unidades ou viram escores z, tanto na busca quanto no classificador.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Splits</source>
      <translation>Divisões</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>How many times each table is split at random. A third of the rows is held out for validation.</source>
      <translation>Quantas vezes cada tabela é dividida ao acaso. Um terço das linhas é reservado para validação.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Test rows</source>
      <translation>Linhas de teste</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/options.py" />
      <source>Rows of a labelled table that are held out besides the validation third, if it can spare them. 80 is Experiment 2 of the dissertation; 0 is Experiments 1 and 3.</source>
      <translation>Linhas de uma tabela rotulada reservadas além do terço de validação, se houver linhas suficientes. 80 é o Experimento 2 da dissertação; 0, os Experimentos 1 e 3.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/study.py" />
      <source>A reference σ must be a number greater than 0.</source>
      <translation>O σ de referência deve ser um número maior que 0.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/study.py" />
      <source>A study needs at least one table.</source>
      <translation>Um estudo precisa de pelo menos uma tabela.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/study.py" />
      <source>No table has a column “{name}” to group the rows by.</source>
      <translation>Nenhuma tabela tem a coluna “{name}” para manter as linhas juntas.</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/study.py" />
      <source>Studying {name}</source>
      <translation>Estudando {name}</translation>
    </message>
    <message>
      <location filename="../../../core/kernalign/workflows/study/trial.py" />
      <source>The label “{name}” looks like a continuous measurement, and a study needs classes. Choose another label, or none.</source>
      <translation>O rótulo “{name}” parece uma medida contínua, e um estudo precisa de classes. Escolha outro rótulo, ou nenhum.</translation>
    </message>
  </context>
</TS>
